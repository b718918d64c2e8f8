import type { Random } from '../../contract/random.ts';
import type { LoadedEncoder } from '../encoders/open-encoder.ts';
import { freeMemory } from '../garbage.ts';
import type { Schedule } from '../presets.ts';
import type { Task } from '../task.ts';
import type { Weights } from '../weights.ts';
import type { Advance, LabelledInput } from './fit-network.ts';

export interface FoldedInput extends LabelledInput {
  fold: number;
  repeated: boolean;
}

/** One run of epochs over all the networks; network i never learns from fold i. */
export interface Stage extends Schedule {
  inputs: FoldedInput[];
  encoder?: LoadedEncoder;
  title: string;
  random: Random;
}

export interface Epoch {
  trainingLoss: number;
  /** For each input, from the network that held it out, if any did. */
  logits: (Float32Array | undefined)[];
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** The networks learn side by side. `onEpoch` hears of each epoch once all have ended it. */
export async function fitNetworks(
  networks: Weights[],
  { inputs, title, random, ...course }: Stage,
  task: Task,
  onEpoch: (epoch: Epoch) => void,
): Promise<Weights[]> {
  if (course.epochs === 0) return networks;
  await freeMemory(task);
  const shares = networks.map(() => 0);
  const ended = networks.map((): NonNullable<Advance['epoch']>[] => []);
  const hear = (fold: number, { share, epoch }: Advance): void => {
    shares[fold] = share;
    task.report({ stage: title, done: Math.floor(100 * mean(shares)), total: 100 });
    if (epoch) ended[fold].push(epoch);
    if (ended.some((waiting) => waiting.length === 0)) return;
    const epochs = ended.map((waiting) => waiting.shift()!);
    const logits = epochs.map((each) => each.logits.values());
    onEpoch({
      trainingLoss: mean(epochs.map(({ loss }) => loss)),
      logits: inputs.map((input) => logits[input.fold]?.next().value),
    });
  };
  return Promise.all(
    networks.map((weights, fold) => {
      const learned = inputs.filter((input) => input.fold !== fold && !input.repeated);
      const heldOut = inputs.filter((input) => input.fold === fold);
      const request = { ...course, weights, learned, heldOut, seed: Math.floor(random() * 2 ** 32) };
      return task.run('fitNetwork', request, (advance) => hear(fold, advance));
    }),
  );
}
