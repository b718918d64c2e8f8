import { batchesByLength, lengthOf, makeBatch, type Batch, type NetworkInput } from './batch.ts';
import type { TokenEncoder } from './encoders/encoder.ts';
import { classify, standardised } from './network.ts';
import { tf, type Tensor } from './runtime.ts';
import type { Task } from './task.ts';
import { converted, valuesOf } from './tensors/kernels.ts';
import { typeOfProduct } from './tensors/operations.ts';
import type { Tensors } from './tensors/tensors.ts';

const [BATCH_ROWS, LENGTH_STEP] = [1536, 4];

export interface NetworkScores {
  logits: Float32Array;
  /** One share a token. */
  attention: Float32Array;
}

function meanOver(batch: Batch, encoder: TokenEncoder, networks: Tensors[]): NetworkScores {
  const isTrained = Object.keys(networks[0]).some((name) => name.startsWith('encoder.'));
  const read = (weights: Tensors): Tensor => {
    const vectors = standardised(encoder.vectors(batch.encodings, batch.length, weights), weights);
    const projection = weights['projection.weight'];
    return projection ? converted(vectors, typeOfProduct(projection.size)) : vectors;
  };
  const shared = isTrained ? undefined : tf.tidy(() => read(networks[0]));
  const outputs = networks.map((weights) => tf.tidy(() => classify(shared ?? read(weights), batch, weights)));
  const mean = (part: keyof NetworkScores): Float32Array =>
    valuesOf(tf.addN(outputs.map((output) => output[part])).div(networks.length));
  return { logits: mean('logits'), attention: mean('attention') };
}

/** The mean of the networks' scores for each input. `networks` is called inside each batch's own tensor scope. */
export async function scoreInputs(
  inputs: NetworkInput[],
  encoder: TokenEncoder,
  networks: () => Tensors[],
  task: Task,
): Promise<NetworkScores[]> {
  const scores = new Array<NetworkScores>(inputs.length);
  for (const { indices, length } of batchesByLength(inputs.map(lengthOf), BATCH_ROWS, LENGTH_STEP)) {
    tf.tidy(() => {
      const batch = makeBatch(
        indices.map((index) => inputs[index]),
        length,
      );
      const { logits, attention } = meanOver(batch, encoder, networks());
      const classCount = logits.length / indices.length;
      indices.forEach((index, row) => {
        scores[index] = {
          logits: logits.slice(row * classCount, (row + 1) * classCount),
          attention: attention.subarray(row * batch.length, row * batch.length + lengthOf(inputs[index])),
        };
      });
    });
    await task.pause();
  }
  return scores;
}
