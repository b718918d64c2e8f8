import type { NetworkInput } from '../batch.ts';
import type { TokenEncoder } from '../encoders/encoder.ts';
import { readOut, tf } from '../runtime.ts';
import { valuesOf } from '../tensors/kernels.ts';
import { toTensors } from '../tensors/tensors.ts';
import type { Weights } from '../weights.ts';

/** Standardises each dimension of the encoder's vectors, a few of which are far larger than the rest. */
export function inputScaling(inputs: NetworkInput[], encoder: TokenEncoder, weights: Weights): Weights {
  return readOut(() => {
    const tensors = toTensors(weights);
    const stride = Math.ceil(inputs.length / 200);
    const rows = inputs
      .filter((_, index) => index % stride === 0)
      .map(({ encoding, parse }) => tf.tidy(() => encoder.vectors([encoding], parse.heads.length, tensors)));
    const { mean, variance } = tf.moments(tf.concat(rows), 0);
    const scale = variance.add(variance.mean().mul(1e-3).add(1e-12)).rsqrt();
    return {
      'fixed.shift': { shape: mean.shape, values: valuesOf(mean.neg()) },
      'fixed.scale': { shape: scale.shape, values: valuesOf(scale) },
    };
  });
}
