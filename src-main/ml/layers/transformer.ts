import type { Random } from '../../contract/random.ts';
import type { Tensor } from '../runtime.ts';
import type { Dropout } from '../tensors/dropout.ts';
import { adaptedDense, add, dense, layerNorm } from '../tensors/operations.ts';
import type { Tensors } from '../tensors/tensors.ts';
import { denseWeights, filled, type Weights } from '../weights.ts';
import { selfAttention } from './self-attention.ts';

export interface BlockSettings {
  heads: number;
  activation(x: Tensor): Tensor;
  epsilon: number;
}

/** One Transformer encoder block: the classifier's second layer, and every layer of BERT. x: [texts * length, width]. */
export function transformerBlock(
  x: Tensor,
  mask: Tensor,
  weights: Tensors,
  name: string,
  settings: BlockSettings,
  drop: Dropout,
): Tensor {
  const linear = (input: Tensor, part: string): Tensor => {
    const [weight, bias, down, up] = ['weight', 'bias', 'down', 'up'].map((kind) => weights[`${name}.${part}.${kind}`]);
    return down ? adaptedDense(input, weight, bias, down, up) : dense(input, weight, bias);
  };
  const norm = (input: Tensor, part: string): Tensor =>
    layerNorm(input, weights[`${name}.${part}.weight`], weights[`${name}.${part}.bias`], settings.epsilon);

  const attended = selfAttention(linear(x, 'qkv'), mask, settings.heads);
  const h = norm(add(x, drop(linear(attended, 'merge'))), 'attentionNorm');
  const transformed = linear(settings.activation(linear(h, 'expand')), 'contract');
  return norm(add(h, drop(transformed)), 'outputNorm');
}

/** The feed-forward part is as wide as the block, as in the paper. */
export function blockWeights(name: string, width: number, random: Random): Weights {
  const norm = (part: string): Weights => ({
    [`${name}.${part}.weight`]: filled([width], 1),
    [`${name}.${part}.bias`]: filled([width], 0),
  });
  return {
    ...denseWeights(`${name}.qkv`, 3 * width, width, random),
    ...denseWeights(`${name}.merge`, width, width, random),
    ...norm('attentionNorm'),
    ...denseWeights(`${name}.expand`, width, width, random),
    ...denseWeights(`${name}.contract`, width, width, random),
    ...norm('outputNorm'),
  };
}
