// Fine-tunes the encoder's top blocks under plain attention heads. Gazetteers have no part in it, so it is cached.
import { seededRandom } from '../../contract/random.ts';
import { lengthOf } from '../batch.ts';
import { openEncoder } from '../encoders/open-encoder.ts';
import { networksFromWeights, networksToWeights } from '../model-file.ts';
import { networkWeights } from '../network.ts';
import { TUNING } from '../presets.ts';
import { packWeights, unpackWeights } from '../safetensors.ts';
import type { Task } from '../task.ts';
import type { Weights } from '../weights.ts';
import { fitNetworks, type Epoch, type Stage } from './fit-networks.ts';
import { inputScaling } from './input-scaling.ts';
import { labelledInputs, type Plan } from './plan.ts';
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

async function compute(plan: Plan, text: TextStage, task: Task): Promise<Uint8Array> {
  let tokens = 0;
  const chosen = text.chosen.filter((_, at) => (tokens += lengthOf(text.inputs[at])) <= MOST_TOKENS);
  const inputs = await labelledInputs(plan, chosen, task);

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
  return packWeights(networksToWeights('tuned', networks), {
    logits: JSON.stringify(logits.map((row) => row && [...row])),
  });
}

export async function tuningStage(plan: Plan, text: TextStage, task: Task): Promise<TuningStage> {
  if (plan.recipe.tunedNetworks === 0 || plan.encoder?.kind !== 'bert') return { networks: [], logits: [] };
  const key = `tuning after ${text.key}`;
  const [cached] = task.cache.read([key]);
  const packed = cached ?? (await compute({ ...plan, encoder: { ...plan.encoder, tuned: true } }, text, task));
  if (!cached) task.cache.write([key], [packed]);

  const { weights, metadata } = unpackWeights(packed);
  return {
    networks: networksFromWeights('tuned', weights(), plan.recipe.tunedNetworks),
    logits: (JSON.parse(metadata.logits) as (number[] | null)[]).map((row) =>
      row ? Float32Array.from(row) : undefined,
    ),
  };
}
