import type { TermList } from '../../contract/annotations.ts';
import { GazelleError } from '../../contract/errors.ts';
import { seededRandom, shuffle } from '../../contract/random.ts';
import type { TrainingRequest } from '../../contract/training.ts';
import { tokenize } from '../../text/tokenizer.ts';
import type { ListMatch } from '../batch.ts';
import { joinFeatures, listFeatures, textFeatures } from '../linear/features.ts';
import { matcherOf } from '../matchers.ts';
import { sharedRows } from '../shared-memory.ts';
import { chunksByLength, inLanes, type Task } from '../task.ts';

const LEAST_PER_CLASS = 5;
const CHUNK = 1000;

/** What is kept of a text. Its tokens would take too much room in a large project, and are quick to make again. */
interface Reading {
  /** The text's own, and then those of its matches. */
  features: Int32Array;
  ownFeatureCount: number;
  matches: ListMatch[];
  tokenCount: number;
  /** The tokens, with spaces between. */
  wording: string;
}

export interface Example extends Reading {
  classIndex: number;
  fold: number;
  /** The same words with the same label came earlier in this fold. The networks learn from one copy. */
  repeated: boolean;
}

export const ownFeatures = ({ features, ownFeatureCount }: Example): Int32Array =>
  features.subarray(0, ownFeatureCount);

export function classSizes({ examples, classes }: TrainingRequest): number[] {
  const sizes = classes.map(() => 0);
  for (const { classIndex } of examples) sizes[classIndex]++;
  return sizes;
}

export function requireEnoughLabels(request: TrainingRequest): void {
  const sizes = classSizes(request);
  if (sizes.filter((size) => size >= LEAST_PER_CLASS).length >= 2) return;
  const counts = request.classes.map(({ name }, index) => `${sizes[index]} ${name}`).join(', ');
  throw new GazelleError(
    'not-enough-labels',
    `Training needs at least ${LEAST_PER_CLASS} labelled tweets in each of two classes, outside the test split; there are ${counts}.`,
  );
}

/** Deals whole groups, largest first, each to the fold that has least of the group's classes. */
export function assignFolds(request: TrainingRequest, foldCount: number): number[] {
  const { examples, seed } = request;
  const sizes = classSizes(request);
  const deal = (groups: number[][]): { folds: number[]; shares: number[][] } => {
    const shares = Array.from({ length: foldCount }, () => sizes.map(() => 0));
    const folds = examples.map(() => 0);
    for (const members of shuffle(groups, seededRandom(seed)).sort((a, b) => b.length - a.length)) {
      const classIndices = members.map((index) => examples[index].classIndex);
      const crowding = shares.map((share) =>
        classIndices.reduce((sum, classIndex) => sum + share[classIndex] / sizes[classIndex], 0),
      );
      const fold = crowding.indexOf(Math.min(...crowding));
      for (const index of members) folds[index] = fold;
      for (const classIndex of classIndices) shares[fold][classIndex] += 1 / sizes[classIndex];
    }
    return { folds, shares };
  };
  const groupedBy = (key: (index: number) => number | string): number[][] => [
    ...Map.groupBy(examples.keys(), key).values(),
  ];

  const byGroup = deal(groupedBy((index) => examples[index].group));
  // Where one author holds most of a class, holding that author out would leave nothing to learn it from.
  const lopsided = byGroup.shares.some((share) =>
    share.some((part, classIndex) => part > 0.8 && sizes[classIndex] >= LEAST_PER_CLASS),
  );
  return lopsided ? deal(groupedBy((index) => examples[index].text)).folds : byGroup.folds;
}

export function readTexts({ texts, lists }: { texts: string[]; lists: string }): Reading[] {
  const matcher = matcherOf(lists);
  const rows: Int32Array[] = [];
  const readings = texts.map((text) => {
    const tokens = tokenize(text);
    const [own, matches] = [textFeatures(tokens), matcher.match(tokens)];
    rows.push(joinFeatures(own, listFeatures(tokens, matches)));
    const wording = tokens.map((token) => token.text).join(' ');
    return { ownFeatureCount: own.length, matches, tokenCount: tokens.length, wording };
  });
  return sharedRows(rows).map((features, at) => ({ ...readings[at], features }));
}

export async function readExamples(
  request: TrainingRequest,
  lists: TermList[],
  foldCount: number,
  task: Task,
): Promise<Example[]> {
  const [texts, json] = [request.examples.map(({ text }) => text), JSON.stringify(lists)];
  const readings = new Array<Reading>(texts.length);
  let done = 0;
  await inLanes(chunksByLength(texts, CHUNK), task, async (chunk) => {
    await task.pause({ stage: 'Reading tweets', done, total: texts.length });
    const read = await task.run('readTexts', { texts: chunk.map((index) => texts[index]), lists: json });
    read.forEach((reading, at) => (readings[chunk[at]] = reading));
    done += chunk.length;
  });
  const seen = new Set<string>();
  return assignFolds(request, foldCount).map((fold, index) => {
    const { classIndex } = request.examples[index];
    const key = `${fold} ${classIndex} ${readings[index].wording}`;
    const repeated = seen.has(key);
    seen.add(key);
    return { ...readings[index], classIndex, fold, repeated };
  });
}
