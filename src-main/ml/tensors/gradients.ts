// A gradient tape for our own operations. With that of tfjs, a step of a narrow network takes about 15% longer.
import { tf, type Tensor } from '../runtime.ts';
import { plus } from './kernels.ts';

export interface Step {
  /** A new tensor, never one of the inputs. */
  value: Tensor;
  /** What `backward` needs of the forward pass. */
  keep?: Tensor[];
  /** For each input, a way to get its gradient as a new tensor. They are called in order, so weights must come last. */
  backward(gradient: Tensor, kept: Tensor[]): (() => Tensor)[];
}

let tape: (Step & { inputs: Tensor[] })[] = [];
/** Tensors that depend on a weight being trained. No gradient is computed for any other, such as a frozen weight. */
let trained = new Set<Tensor>();

export const needsGradient = (inputs: Tensor[]): boolean => inputs.some((input) => trained.has(input));

/** Puts a hand-fused computation on the tape as a single step. */
export function differentiable(inputs: Tensor[], forward: () => Step): Tensor {
  if (!needsGradient(inputs)) return tf.tidy(() => forward().value);
  return tf.tidy(() => {
    const step = forward();
    tape.push({ ...step, inputs });
    trained.add(step.value);
    return [step.value, ...(step.keep ?? [])];
  })[0];
}

/** `tf.tidy`, except while the tape needs what the work leaves behind. */
export function tidyUnlessTraining(work: () => Tensor): Tensor {
  return trained.size > 0 ? work() : tf.tidy(work);
}

/**
 * Gives the loss. `use` gets each weight's gradient as soon as it is whole, while it is still in the CPU's cache, and may
 * then change the weight. One that the loss did not use, such as the matrix of an absent relation, gets none. Call it
 * inside `tf.tidy`.
 */
export function backpropagate(
  loss: () => Tensor,
  weights: Tensor[],
  use: (index: number, gradient: Tensor) => void,
): Tensor {
  trained = new Set(weights);
  try {
    const value = loss();
    const usesLeft = new Map(weights.map((weight) => [weight, 0]));
    for (const input of tape.flatMap(({ inputs }) => inputs))
      if (usesLeft.has(input)) usesLeft.set(input, usesLeft.get(input)! + 1);

    const gradients = new Map<Tensor, Tensor>([[value, tf.scalar(1)]]);
    const addGradient = (input: Tensor, part: Tensor): void => {
      const earlier = gradients.get(input);
      const sum = earlier ? plus(earlier, part) : part;
      gradients.set(input, sum);
      if (earlier) tf.dispose([earlier, part]);
      if (!usesLeft.has(input)) return;
      usesLeft.set(input, usesLeft.get(input)! - 1);
      if (usesLeft.get(input)! > 0) return;
      use(weights.indexOf(input), sum);
      sum.dispose();
    };
    for (const { inputs, value: output, keep = [], backward } of tape.reverse()) {
      const gradient = gradients.get(output)!;
      tf.tidy(() => {
        backward(gradient, keep).forEach(
          (make, at) => trained.has(inputs[at]) && addGradient(inputs[at], tf.tidy(make)),
        );
        return inputs.map((input) => gradients.get(input));
      });
      gradient.dispose();
    }
    return value;
  } finally {
    [tape, trained] = [[], new Set()];
  }
}
