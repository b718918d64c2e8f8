// Fine-tunes the encoder's top blocks under plain attention heads.
import { seededRandom } from '../../contract/random.ts';
import { openEncoder } from '../encoders/open-encoder.ts';
import { networksFromWeights, networksToWeights } from '../model-file.ts';
import { networkWeights } from '../network.ts';
import { TUNING } from '../presets.ts';
import type { Task } from '../task.ts';
import type { Weights } from '../weights.ts';
import { cachedStage, type StageResult } from './cached-stage.ts';
import { fitNetworks, type Epoch, type Stage } from './fit-networks.ts';
import { inputScaling } from './input-scaling.ts';
import { labelledInputs, withinTokens, type Plan } from './plan.ts';
import type { TextStage } from './text-stage.ts';

/** Keeps tuning within about half an hour on two cores. */
const MOST_TOKENS = 200_000;
const SCALING_SAMPLE = 64;
const NO_LAYERS = { annotations: false, transformer: false, graph: false };

export interface TuningStage {
  networks: Weights[];
  /** In the order of the text stage's inputs, from the network that held each out, if any did. */
  logits: Epoch['logits'];
}

async function compute(plan: Plan, text: TextStage, task: Task): Promise<StageResult<(number[] | null)[]>> {
  const inputs = await labelledInputs(plan, withinTokens(text.chosen, plan.examples, MOST_TOKENS), task);

  const [encoder, random] = [openEncoder(plan.encoder), seededRandom(plan.request.seed)];
  const scaling = inputScaling(inputs.slice(0, SCALING_SAMPLE), encoder, {});
  const { width } = encoder;
  const shape = { encoderWidth: width, width, classCount: plan.request.classes.length, layers: NO_LAYERS };
  const untrained = Array.from({ length: plan.recipe.tunedNetworks }, () => ({
    ...encoder.initialWeights(random),
    ...scaling,
    ...networkWeights(shape, random),
  }));
  const stage: Stage = { ...TUNING, inputs, encoder: plan.encoder, title: 'Tuning the encoder', random };
  let logits: Epoch['logits'] = [];
  const networks = await fitNetworks(untrained, stage, task, (epoch) => (logits = epoch.logits));
  return { weights: networksToWeights('tuned', networks), facts: logits.map((row) => (row ? [...row] : null)) };
}

export async function tuningStage(plan: Plan, text: TextStage, task: Task): Promise<TuningStage> {
  const { recipe, encoder } = plan;
  if (recipe.tunedNetworks === 0 || encoder?.kind !== 'bert') return { networks: [], logits: [] };
  const { weights, facts } = await cachedStage(plan, ['tuning', TUNING], task, () =>
    compute({ ...plan, encoder: { ...encoder, tuned: true } }, text, task),
  );
  return {
    networks: networksFromWeights('tuned', weights, recipe.tunedNetworks),
    logits: facts.map((row) => (row ? Float32Array.from(row) : undefined)),
  };
}
