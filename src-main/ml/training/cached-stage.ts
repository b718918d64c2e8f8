// The parts of training that gazetteers do not affect are cached under a hash of all that they depend on. A retraining
// after a gazetteer edit skips them, and still gives the very model that training from nothing would.
import { createHash } from 'node:crypto';
import { PARSER_VERSION } from '../../syntax/labels.ts';
import { openEncoder } from '../encoders/open-encoder.ts';
import { productType } from '../runtime.ts';
import { packWeights, unpackWeights } from '../safetensors.ts';
import type { Task } from '../task.ts';
import type { Weights } from '../weights.ts';
import { ownFeatures } from './examples.ts';
import type { Plan } from './plan.ts';

/** Raise it when a change to training should outdate cached stages. */
const TRAINING_VERSION = 3;

export interface StageResult<Facts> {
  weights: Weights;
  /** Kept as JSON. */
  facts: Facts;
}

/** A hash of the plan, less its lists and layers. */
export function planKey({ request, recipe, encoder, examples }: Omit<Plan, 'key' | 'layers'>): string {
  const { version } = openEncoder(encoder);
  const settings = [TRAINING_VERSION, PARSER_VERSION, productType, version, recipe, request.seed];
  const hash = createHash('sha256').update(JSON.stringify([settings, request.classes.map((each) => each.positive)]));
  examples.forEach((example, index) => {
    const { text, classIndex, picked = false } = request.examples[index];
    hash.update(JSON.stringify([text, classIndex, picked, example.fold, example.wording])).update(ownFeatures(example));
  });
  return hash.digest('hex');
}

/** `settings` are what the stage depends on besides the plan's key. */
export async function cachedStage<Facts>(
  plan: Plan,
  settings: unknown[],
  task: Task,
  compute: () => Promise<StageResult<Facts>>,
): Promise<StageResult<Facts>> {
  const key = JSON.stringify([plan.key, settings]);
  let [packed] = task.cache.read([key]);
  if (!packed) {
    const { weights, facts } = await compute();
    packed = packWeights(weights, { facts: JSON.stringify(facts) });
    // Without n-grams the stage holds only untrained weights.
    if (plan.recipe.ngrams) task.cache.write([key], [packed]);
  }
  // Both ways go through the packed form, so that both get the same rounding.
  const { weights, metadata } = unpackWeights(packed);
  return { weights: weights(), facts: JSON.parse(metadata.facts) as Facts };
}
