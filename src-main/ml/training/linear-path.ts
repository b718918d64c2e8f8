import { linearMargins, trainLinear, type LinearModel } from '../linear/linear-model.ts';
import { inLanes, type Task } from '../task.ts';
import type { Plan } from './plan.ts';

export interface LinearPath {
  /** Learned from every example. */
  model: LinearModel;
  /** For each way of dealing the examples into folds, each example's margins from a model of the other folds. */
  heldOut: Float32Array[][];
}

interface Fold {
  rows: Int32Array[];
  classIndices: number[];
  /** The indices of the rows that are scored and not learned. */
  heldOut: number[];
  classCount: number;
  seed: number;
}

/** Gives the margins of the held-out rows, or without any, the model. */
export function fitLinearFold(fold: Fold): { model?: LinearModel; margins: Float32Array[] } {
  const { rows, classIndices, heldOut, classCount, seed } = fold;
  const left = new Set(heldOut);
  const isLearned = (_: unknown, index: number): boolean => !left.has(index);
  const model = trainLinear(rows.filter(isLearned), classIndices.filter(isLearned), classCount, seed);
  return {
    model: left.size === 0 ? model : undefined,
    margins: heldOut.map((index) => linearMargins(model, rows[index])),
  };
}

/** Each of `deals` gives every example's fold. `rows` lie in shared memory. */
export async function fitLinearPath(
  { examples, request: { classes, seed } }: Plan,
  rows: Int32Array[],
  deals: number[][],
  task: Task,
): Promise<LinearPath> {
  const classIndices = examples.map((example) => example.classIndex);
  const all = { rows, classIndices, classCount: classes.length, seed };
  const heldOut = deals.map(() => new Array<Float32Array>(examples.length));
  const folds = deals.flatMap((foldOf, deal) =>
    [...Map.groupBy(examples.keys(), (index) => foldOf[index]).values()].map((members) => ({ deal, members })),
  );
  let model: LinearModel | undefined;
  let done = 0;
  await inLanes([{ deal: 0, members: [] }, ...folds], task, async ({ deal, members }) => {
    await task.pause({ stage: 'Learning from words', done: done++, total: folds.length + 1 });
    const fitted = await task.run('fitLinearFold', { ...all, heldOut: members });
    model ??= fitted.model;
    fitted.margins.forEach((margins, at) => (heldOut[deal][members[at]] = margins));
  });
  return { model: model!, heldOut };
}
