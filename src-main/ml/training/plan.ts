import type { LayerSwitches, TrainingRequest } from '../../contract/training.ts';
import { tokenize } from '../../text/tokenizer.ts';
import type { LoadedEncoder } from '../encoders/open-encoder.ts';
import { freeMemory } from '../garbage.ts';
import { prepareInputs, TOKEN_LIMIT } from '../inputs.ts';
import type { Recipe } from '../presets.ts';
import type { Task } from '../task.ts';
import type { Example } from './examples.ts';
import type { FoldedInput } from './fit-networks.ts';

export interface Plan {
  request: TrainingRequest;
  recipe: Recipe;
  layers: LayerSwitches;
  encoder?: LoadedEncoder;
  examples: Example[];
  /** Names its stages in the cache. */
  key: string;
}

/** Indices of the examples that the networks learn from, and of those among them that the screen stops. */
export interface Selection {
  chosen: number[];
  stopped: number[];
}

/** The first of `indices`, as many as have at most this many tokens between them. */
export function withinTokens(indices: number[], examples: Example[], most: number): number[] {
  let tokens = 0;
  return indices.filter((index) => (tokens += Math.min(examples[index].tokenCount, TOKEN_LIMIT)) <= most);
}

export async function labelledInputs(
  { request, examples, encoder }: Plan,
  chosen: number[],
  task: Task,
): Promise<FoldedInput[]> {
  await freeMemory(task);
  const prepared = await prepareInputs(
    chosen.map((index) => tokenize(request.examples[index].text)),
    encoder,
    task,
  );
  return prepared.map((input, at) => {
    const { classIndex, fold, repeated } = examples[chosen[at]];
    return { ...input, classIndex, fold, repeated, matches: [] };
  });
}
