import { tf, type Tensor } from '../runtime.ts';

/** Tensors that depend on a weight being trained. No gradient is computed for any other, such as a frozen weight. */
const trained = new WeakSet<Tensor>();

export const needsGradient = (inputs: Tensor[]): boolean => inputs.some((input) => trained.has(input));

export interface Step {
  value: Tensor;
  /** What `backward` needs of the forward pass. */
  keep?: Tensor[];
  /** For each input, a way to get its gradient. */
  backward(gradient: Tensor, kept: Tensor[]): (() => Tensor)[];
}

/** Puts a hand-fused computation on tfjs's gradient tape as a single step. */
export function differentiable(inputs: Tensor[], forward: () => Step): Tensor {
  const wanted = [...inputs.keys()].filter((index) => trained.has(inputs[index]));
  if (wanted.length === 0) return tf.tidy(() => forward().value);
  const output = tf.customGrad((...parameters) => {
    const step = forward();
    (parameters.at(-1) as (tensors: Tensor[]) => void)(step.keep ?? []);
    return {
      value: step.value,
      // tfjs would hold every intermediate result until the whole backward pass has ended.
      gradFunc: (gradient: Tensor, kept: Tensor[]): Tensor[] =>
        tf.tidy(() => {
          const gradients = step.backward(gradient, kept);
          return wanted.map((index) => gradients[index]());
        }),
    };
  })(...wanted.map((index) => inputs[index]));
  trained.add(output);
  return output;
}

/** A weight that the loss did not use, such as the matrix of an absent relation, gets no gradient. */
export function lossAndGradients(
  loss: () => Tensor,
  weights: Tensor[],
): { value: Tensor; grads: (Tensor | undefined)[] } {
  for (const weight of weights) trained.add(weight);
  try {
    return tf.engine().gradients(loss, weights, undefined, true);
  } finally {
    for (const weight of weights) trained.delete(weight);
  }
}
