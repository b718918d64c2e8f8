import { decide, type LabelClass } from '../../contract/classes.ts';
import type { StoredModel } from '../model-file.ts';
import { blended, fitBlend, type Evidence, type LabelledEvidence } from './blend.ts';

export interface HeldOutFit {
  blends: StoredModel['blends'];
  thresholds: number[];
  probabilities: Float32Array[];
  loss: number;
  f1: number;
}

export function calibrated(blends: StoredModel['blends'], evidence: Evidence): Float32Array {
  return blended(evidence.logits ? blends.full : blends.linearOnly, evidence);
}

function microF1(probabilities: Float32Array[], truth: number[], classes: LabelClass[], threshold: number): number {
  const thresholds = classes.map(() => threshold);
  let [right, claimed] = [0, 0];
  probabilities.forEach((row, index) => {
    const predicted = decide(row, thresholds, classes);
    claimed += +classes[predicted].positive + +classes[truth[index]].positive;
    if (predicted === truth[index] && classes[predicted].positive) right++;
  });
  return claimed === 0 ? 0 : (2 * right) / claimed;
}

/**
 * Calibration and thresholds, from scores that were made without sight of the example's own label. A model meets both
 * strangers and the authors that it learned from, so it is fitted to both. The scores that it gives are of the strangers.
 */
export function fitHeldOut(
  strangers: LabelledEvidence[],
  familiar: LabelledEvidence[],
  classes: LabelClass[],
  known: boolean[],
): HeldOutFit {
  const examples = [...strangers, ...familiar];
  const truth = examples.map((example) => example.classIndex);
  const blends = {
    full: fitBlend(
      examples.filter((example) => example.logits),
      known,
    ),
    linearOnly: fitBlend(
      examples.map((example) => ({ ...example, logits: undefined })),
      known,
    ),
  };
  const all = examples.map((example) => calibrated(blends, example));
  // With calibrated probabilities, F1 peaks at a threshold of half that peak (Lipton et al. 2014).
  // Finding that point is steadier than searching for the best threshold.
  let threshold = 0.2;
  for (let round = 0; round < 4; round++) threshold = Math.max(0.05, microF1(all, truth, classes, threshold) / 2);
  const probabilities = all.slice(0, strangers.length);
  const loss =
    probabilities.reduce((sum, row, index) => sum - Math.log(row[truth[index]] + 1e-12), 0) /
    Math.max(1, strangers.length);
  const f1 = microF1(probabilities, truth, classes, threshold);
  return { blends, thresholds: classes.map(() => threshold), probabilities, loss, f1 };
}
