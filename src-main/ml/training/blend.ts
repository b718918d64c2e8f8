import { MARGIN_SCALE } from '../linear/linear-model.ts';
import { softmax } from '../softmax.ts';

/** Calibrated log-odds are `network` times the networks' logits, plus `linear` times the n-gram margins, plus an offset. */
export interface Blend {
  network: number;
  linear: number;
  offsets: number[];
}

export interface Evidence {
  logits?: Float32Array;
  margins?: Float32Array;
}

export interface LabelledEvidence extends Evidence {
  classIndex: number;
  picked?: boolean;
}

/** Makes a class without labels all but impossible. */
const NEVER = -30;
const [STEPS, STEP_SIZE, MOST_EXAMPLES] = [120, 0.15, 20_000];
/** How many examples the starting values are worth, which matters in a small project. */
const PRIOR = 1;
/** Of the networks and the n-gram model together, as fitted on a few hundred to a few thousand random labels. */
const USUAL_SCALES = [0.5, 1.8];

export function withTuned(logits: Float32Array, tuned: Float32Array | undefined): Float32Array {
  return tuned ? logits.map((logit, index) => (logit + tuned[index]) / 2) : logits;
}

export function blended(
  { network, linear, offsets }: Blend,
  { logits, margins }: Evidence,
  into: Float32Array = new Float32Array(offsets.length),
): Float32Array {
  for (let index = 0; index < offsets.length; index++)
    into[index] = offsets[index] + (logits ? network * logits[index] : 0) + (margins ? linear * margins[index] : 0);
  return softmax(into);
}

/** The blend under which the held-out labels are likeliest. `known` tells which classes have any label. */
export function fitBlend(examples: LabelledEvidence[], known: boolean[]): Blend {
  const stride = Math.ceil(examples.length / MOST_EXAMPLES);
  const used = examples.filter((_, index) => index % stride === 0);
  const scales = used[0]?.logits && used[0].margins ? USUAL_SCALES : [1, MARGIN_SCALE];
  const start = [...scales, ...known.map((isKnown) => (isKnown ? 0 : NEVER))];
  // An n-gram model looks useless on tweets that one like it picked for being doubtful, though it is right about most
  // of the corpus. So the more were picked, the less their labels may move its weight.
  const picked = used.filter((example) => example.picked).length;
  const priors = start.map(() => PRIOR).with(1, PRIOR + picked ** 2 / Math.max(used.length, 1));
  const values = [...start];
  const toBlend = (): Blend => ({ network: values[0], linear: values[1], offsets: values.slice(2) });
  const [mean, spread] = [start.map(() => 0), start.map(() => 0)];
  const errors = new Float32Array(known.length);

  for (let step = 1; step <= STEPS; step++) {
    const blend = toBlend();
    const slopes = Float64Array.from(values, (value, index) => priors[index] * (value - start[index]));
    for (const example of used) {
      blended(blend, example, errors)[example.classIndex] -= 1;
      for (let index = 0; index < errors.length; index++) {
        if (example.logits) slopes[0] += errors[index] * example.logits[index];
        if (example.margins) slopes[1] += errors[index] * example.margins[index];
        slopes[2 + index] += errors[index];
      }
    }
    // Adam, with a step that shrinks to nothing. Neither source may count against itself.
    slopes.forEach((slope, index) => {
      mean[index] = 0.8 * mean[index] + 0.2 * slope;
      spread[index] = 0.9 * spread[index] + 0.1 * slope ** 2;
      values[index] -= (STEP_SIZE * (1 - step / STEPS) * mean[index]) / (Math.sqrt(spread[index]) + 1e-3);
      if (index < 2) values[index] = Math.max(values[index], 0.02);
    });
  }
  return toBlend();
}
