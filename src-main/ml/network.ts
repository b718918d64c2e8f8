// The classifier of Bagherzadeh and Bergler (2020), from token vectors to class scores.
import type { Random } from '../contract/random.ts';
import type { LayerSwitches } from '../contract/training.ts';
import type { Batch } from './batch.ts';
import { graphConvolution, graphWeights } from './layers/graph-convolution.ts';
import { blockWeights, transformerBlock } from './layers/transformer.ts';
import { softmaxOf, weightedSum } from './layers/weighted-sum.ts';
import type { Tensor } from './runtime.ts';
import { noDropout, type Dropout } from './tensors/dropout.ts';
import { add, dense, float32, relu, rescale, reshape, sumRows } from './tensors/operations.ts';
import type { Tensors } from './tensors/tensors.ts';
import { denseWeights, uniform, type Weights } from './weights.ts';

const TRANSFORMER = { heads: 4, activation: relu, epsilon: 1e-5 };

/** The encoder's output, [texts * length, its width], as the network reads it. A model's networks all scale it alike. */
export function standardised(vectors: Tensor, weights: Tensors): Tensor {
  return rescale(vectors, weights['fixed.scale'], weights['fixed.shift']);
}

/** Which layers run follows from which weights exist. `vectors` are standardised. */
export function classify(
  vectors: Tensor,
  batch: Batch,
  weights: Tensors,
  drop: Dropout = noDropout,
): { logits: Tensor; attention: Tensor } {
  const linear = (x: Tensor, name: string): Tensor =>
    float32(dense(x, weights[`${name}.weight`], weights[`${name}.bias`]));

  // 1. TE + AE.                                                         h: [texts * length, width]
  let h = drop(batch.visible ? rescale(vectors, batch.visible) : vectors);
  if (weights['projection.weight']) h = linear(h, 'projection');
  if (weights.annotations && batch.annotations.from.length > 0)
    h = add(h, sumRows(weights.annotations, batch.annotations));

  // 2. Trans.
  if (weights['transformer.qkv.weight']) h = transformerBlock(h, batch.mask, weights, 'transformer', TRANSFORMER, drop);

  // 3. GCNN.
  if (weights['graph.self.weight']) h = float32(graphConvolution(drop(h), batch.arcs, weights));

  // 4. Attention.                                                       attention: [texts, length]
  const attention = softmaxOf(add(reshape(dense(h, weights.attention), batch.mask.shape), batch.mask));
  return { logits: linear(drop(weightedSum(attention, h)), 'output'), attention };
}

export interface NetworkShape {
  encoderWidth: number;
  width: number;
  classCount: number;
  layers: LayerSwitches;
}

/** All but the encoder's weights, the input scaling and the annotation matrix. */
export function networkWeights({ encoderWidth, width, classCount, layers }: NetworkShape, random: Random): Weights {
  return {
    ...(encoderWidth === width ? {} : denseWeights('projection', width, encoderWidth, random)),
    ...(layers.transformer ? blockWeights('transformer', width, random) : {}),
    ...(layers.graph ? graphWeights(width, random) : {}),
    attention: uniform([1, width], width ** -0.5, random),
    ...denseWeights('output', classCount, width, random),
  };
}

/** The paper's matrix M: a row for each gazetteer. */
export function annotationWeights(listCount: number, width: number, random: Random): Weights {
  return listCount === 0 ? {} : { annotations: uniform([listCount, width], 0.1, random) };
}
