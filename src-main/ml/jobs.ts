import { collectGarbage } from './garbage.ts';
import { encodeWords, parseWords } from './inputs.ts';
import { explainText, predictTexts } from './predictor.ts';
import { readTexts } from './training/examples.ts';
import { fitNetwork } from './training/fit-network.ts';
import { fitLinearFold } from './training/linear-path.ts';

const wake = (): void => undefined;

/** The heavy work that a task hands to its lanes. */
export const JOBS = {
  wake,
  collectGarbage,
  readTexts,
  parseWords,
  encodeWords,
  fitLinearFold,
  fitNetwork,
  predictTexts,
  explainText,
};
export type Jobs = typeof JOBS;
