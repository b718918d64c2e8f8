import type { CurvePoint } from '../../contract/events.ts';
import type { Task } from '../task.ts';
import { classSizes } from './examples.ts';
import type { Epoch } from './fit-networks.ts';
import { fitHeldOut, type HeldOutFit } from './held-out.ts';
import type { Plan, Selection } from './plan.ts';

/** Scores an epoch as the finished model would be scored. `indices` are the examples with a held-out score. */
export function assess(
  { request, recipe, examples }: Plan,
  { chosen, stopped }: Selection,
  epoch: Epoch,
  [margins, familiarMargins]: Float32Array[][] = [],
): HeldOutFit & { indices: number[] } {
  const logits = new Map(chosen.map((index, at) => [index, epoch.logits[at]]));
  for (const index of stopped) logits.delete(index);
  const indices = [...examples.keys()].filter((index) => examples[index].fold < recipe.networks);
  const evidence = indices.map((index) => ({
    classIndex: examples[index].classIndex,
    picked: request.examples[index].picked,
    logits: logits.get(index),
    margins: margins?.[index],
  }));
  const familiar = familiarMargins
    ? evidence.map((each, at) => ({ ...each, margins: familiarMargins[indices[at]] }))
    : [];
  return {
    indices,
    ...fitHeldOut(
      evidence,
      familiar,
      request.classes,
      classSizes(request).map((size) => size > 0),
    ),
  };
}

export function addPoint(curve: CurvePoint[], epoch: Epoch, fit: HeldOutFit, task: Task): void {
  const point = { epoch: curve.length + 1, trainingLoss: epoch.trainingLoss, heldOutLoss: fit.loss, heldOutF1: fit.f1 };
  curve.push(point);
  task.report({ stage: 'Scoring held-out tweets', done: 0, point });
}
