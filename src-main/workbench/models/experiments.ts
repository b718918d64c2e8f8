import { GazelleError } from '../../contract/errors.ts';
import type { Ablation, Experiment, LearningCurve, Recipe } from '../../contract/models.ts';
import { seededRandom, shuffle } from '../../contract/random.ts';
import type { LayerSwitches, TrainingRequest, TrainingResult } from '../../contract/training.ts';
import { difference, score } from '../../evaluation/bootstrap.ts';
import { fingerprints } from '../../evaluation/fingerprints.ts';
import { dealFolds, groupMembers, straddlers } from '../../evaluation/groups.ts';
import type { Outcome } from '../../evaluation/metrics.ts';
import { write } from '../../store/busy.ts';
import type { LabelledTweet } from '../../store/models/examples.ts';
import { saveExperiment } from '../../store/models/experiments.ts';
import type { Context } from '../context.ts';
import { describeBasis, tweetCount } from './caveats.ts';
import { outcomesOf, readTestCases } from './scored-set.ts';
import { rowsOf } from './matrix.ts';
import { fileHash, readTrainingSet, type TrainingSet } from './training-set.ts';

type Case = LabelledTweet & { group: number };

/** The rows of the paper's table. */
const SYSTEMS: Record<string, LayerSwitches> = {
  'TE+Trans': { annotations: false, transformer: true, graph: false },
  'TE+GCNN': { annotations: false, transformer: false, graph: true },
  'TE+AE+Trans': { annotations: true, transformer: true, graph: false },
  'TE+AE+Trans+GCNN': { annotations: true, transformer: true, graph: true },
};
const SHARES = [1 / 8, 1 / 4, 1 / 2, 1];
const FOLDS = 5;

export async function ablate(context: Context, recipe: Recipe): Promise<Ablation> {
  const { db } = context;
  const set = await readTrainingSet(context, recipe);
  const learned = new Set((await fingerprints(set.tweets)).map(({ tweet }) => tweet));
  const test = (await readTestCases(db)).filter(({ print }) => !learned.has(print.tweet));
  const basis = test.length > 0 ? 'test' : 'held-out';
  const { request, cases } = basis === 'test' ? { request: set.request, cases: test } : setAsideFifth(set);

  const runs: Run[] = [];
  const systems = Object.entries(SYSTEMS);
  for (const [system, layers] of systems) {
    runs.push(await run(context, `${system} (${runs.length + 1} of ${systems.length})`, { ...request, layers }, cases));
  }
  const rows: Ablation['rows'] = [];
  for (const [index, [system, layers]] of systems.entries()) {
    const { outcomes } = runs[index];
    const fromFull = await difference(runs.at(-1)!.outcomes, outcomes, request.classes);
    rows.push({ system, layers, ...(await score(outcomes, request.classes)), difference: fromFull });
  }
  const description = basis === 'test' ? describeBasis({ basis, count: cases.length }) : describeFifth(cases);
  const ablation: Ablation = { ...describe(set, runs.at(-1)!, description), basis, rows };
  await write(db, () => saveExperiment(db, 'ablation', ablation));
  return ablation;
}

/** Never on the test split, since it decides when to stop labelling. */
export async function learningCurve(context: Context, recipe: Recipe): Promise<LearningCurve> {
  const { db } = context;
  const set = await readTrainingSet(context, recipe);
  const { request, cases } = setAsideFifth(set);
  // Whole authors are added at a time, and each share holds the one before it.
  const order = shuffle(groupMembers(request.examples.map(({ group }) => group)), seededRandom(recipe.seed)).flat();

  const runs: Run[] = [];
  for (const [index, share] of SHARES.entries()) {
    const chosen = new Set(order.slice(0, Math.round(order.length * share)));
    const examples = request.examples.filter((_, at) => chosen.has(at));
    try {
      const title = `${tweetCount(examples.length)} (${index + 1} of ${SHARES.length})`;
      runs.push(await run(context, title, { ...request, examples }, cases));
    } catch (error) {
      if (!(error instanceof GazelleError && error.code === 'not-enough-labels')) throw error;
    }
  }
  if (runs.length < 2) {
    throw new GazelleError(
      'not-enough-labels',
      'There are too few labels for a learning curve; label more tweets first.',
    );
  }

  const points: LearningCurve['points'] = [];
  for (const { examples, outcomes } of runs) {
    const { microF1, intervals } = await score(outcomes, request.classes);
    points.push({ examples, microF1, interval: intervals.microF1 });
  }
  const [half, whole] = runs.slice(-2);
  const lastGain = await difference(half.outcomes, whole.outcomes, request.classes);
  const curve = { ...describe(set, whole, describeFifth(cases)), points, lastGain };
  await write(db, () => saveExperiment(db, 'learningCurve', curve));
  return curve;
}

interface Run {
  card: TrainingResult['card'];
  examples: number;
  outcomes: Outcome[];
}

/** Trains a model, scores it and lets it go. */
async function run(context: Context, title: string, request: TrainingRequest, cases: Case[]): Promise<Run> {
  const { worker, signal } = context;
  const progress: Context['progress'] = ({ stage, done, total, unit }) =>
    context.progress({ stage: `${title}: ${stage}`, done, total, unit });
  const texts = cases.map(({ text }) => text);
  const { file, card } = await worker.train({ ...request, prepare: texts }, { signal, progress });
  const matrix = await worker.predict({ key: fileHash(file), read: () => file }, texts, { signal, progress });
  const scored = rowsOf(matrix, card.classes.length).map((probabilities, index) => ({
    ...cases[index],
    probabilities,
  }));
  return { card, examples: request.examples.length, outcomes: outcomesOf(scored, card, request.classes) };
}

function setAsideFifth({ request, tweets, groups, members }: TrainingSet): { request: TrainingRequest; cases: Case[] } {
  const isAside = dealFolds(groups, FOLDS, request.seed).map((fold) => Number(fold === 0));
  const leaks = straddlers(members, isAside);
  const cases = tweets.flatMap((tweet, index) =>
    isAside[index] && !leaks[index] ? { ...tweet, group: groups[index] } : [],
  );
  if (cases.length === 0) {
    throw new GazelleError(
      'not-enough-labels',
      'The labelled tweets have too few authors to set any aside for scoring.',
    );
  }
  return { request: { ...request, examples: request.examples.filter((_, index) => !isAside[index]) }, cases };
}

function describeFifth(cases: Case[]): string {
  return `A held-out estimate on ${tweetCount(cases.length, 'labelled')}, set aside from training with their authors and duplicates.`;
}

function describe({ at }: TrainingSet, { card, examples }: Run, description: string): Experiment {
  return { at, preset: card.preset, seed: card.seed, encoder: card.encoder?.source ?? null, examples, description };
}
