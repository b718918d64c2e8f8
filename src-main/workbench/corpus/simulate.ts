import { setImmediate } from 'node:timers/promises';
import type { Simulation, SimulationRequest } from '../../contract/corpus.ts';
import { GazelleError } from '../../contract/errors.ts';
import { score } from '../../evaluation/bootstrap.ts';
import { groupsOf } from '../../store/corpus/tweets.ts';
import type { Context } from '../context.ts';
import { groupDuplicates } from '../imports/duplicates.ts';
import { groupAmongThemselves } from '../models/grouping.ts';
import { outcomesOf, readTestCases } from '../models/scored-set.ts';
import { rowsOf } from '../models/matrix.ts';
import { fileHash, readTrainingSet, type TrainingSet } from '../models/training-set.ts';
import type { Example } from './picker.ts';
import { replay } from './replay.ts';

/** Hides the training labels, picks some back through a queue, and trains and tests on those. It stores nothing. */
export async function simulate(context: Context, request: SimulationRequest): Promise<Simulation> {
  const { db, worker, signal, progress } = context;
  const cases = await readTestCases(db);
  if (cases.length === 0)
    throw new GazelleError('not-enough-labels', 'A simulation needs labels in the test split to be scored on.');
  await groupDuplicates(context);
  const set = await readTrainingSet(context, request);
  const picked = await pick(context, set, request);

  const { classes } = set.request;
  const chosen = new Set(picked.map(({ tweet }) => tweet));
  const kept = [...set.tweets.keys()].filter((index) => chosen.has(set.tweets[index].tweet));
  const { groups } = await groupAmongThemselves(kept.map((index) => set.tweets[index]));
  const examples = kept.map((index, at) => ({
    ...set.request.examples[index],
    group: groups[at],
    picked: request.queue !== 'random',
  }));
  const { file, card } = await worker.train({ ...set.request, examples }, { signal, progress });
  const texts = cases.map(({ text }) => text);
  const predicted = await worker.predict({ key: fileHash(file), read: () => file }, texts, { signal, progress });

  const probabilities = rowsOf(predicted, classes.length);
  const tested = cases.map((each, index) => ({ ...each, probabilities: probabilities[index] }));
  const counts = classes.map(({ code }, index) => [
    code,
    picked.filter(({ classIndex }) => classIndex === index).length,
  ]);
  return {
    ...(await score(outcomesOf(tested, card, classes), classes)),
    available: set.tweets.length,
    picked: picked.length,
    pickedByClass: Object.fromEntries(counts),
  };
}

async function pick(context: Context, set: TrainingSet, request: SimulationRequest): Promise<readonly Example[]> {
  const { examples, classes, lists } = set.request;
  const groups = groupsOf(
    context.db,
    set.tweets.map(({ tweet }) => tweet),
  );
  const tweets = set.tweets.map(({ tweet }, index) => ({ ...examples[index], tweet, group: groups.get(tweet)! }));
  let picked: readonly Example[] = [];
  for (picked of replay({ ...request, tweets, classes, lists })) {
    context.progress({ stage: 'Picking tweets', done: picked.length, total: Math.min(request.labels, tweets.length) });
    await setImmediate();
    context.signal.throwIfAborted();
  }
  return picked;
}
