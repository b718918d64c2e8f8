import { attribute, kernel, kernelOutputs, NativeType, readOut, tf, type Tensor } from '../runtime.ts';
import { isFixed, mapValues, type Weights } from '../weights.ts';
import { backpropagate } from './gradients.ts';
import { valuesOf } from './kernels.ts';
import type { Tensors } from './tensors.ts';

const [BETA_1, BETA_2, EPSILON] = [0.9, 0.999, 1e-8];
const FLOAT = attribute.type('dtype', NativeType.float32);
/** TensorFlow's reserved name for a variable that is shared with no other. */
const ANONYMOUS = attribute.text('shared_name', 'cd2c89b7-88b7-44c8-ad83-06c2a9158347');

function variable(shape: number[], values: Float32Array): Tensor {
  return tf.tidy(() => {
    const handle = kernel('VarHandleOp', [], FLOAT, attribute.shape('shape', shape), ANONYMOUS);
    // Updates happen in place, so TensorFlow must not be lent the caller's array.
    kernelOutputs('AssignVariableOp', [handle, tf.tensor(values.slice(), shape)], [FLOAT], 0);
    return handle;
  });
}

/** Holds weights as TensorFlow variables and updates them with its fused kernel, several times faster than tfjs's Adam. */
export class Adam {
  /** For each weight: its value, and its first and second moments. */
  private readonly variables: Record<string, Tensor[]>;
  private readonly rateFactor: (name: string) => number;
  private steps = 0;

  constructor(weights: Weights, rateFactor: (name: string) => number = () => 1) {
    this.rateFactor = rateFactor;
    this.variables = mapValues(weights, ({ shape, values }) => {
      const zeros = new Float32Array(values.length);
      return [values, zeros, zeros].map((initial) => variable(shape, initial));
    });
  }

  /** The present weights. Call inside `tf.tidy`: a weight that is still held at the next step gets copied. */
  read(): Tensors {
    return mapValues(this.variables, ([value]) => kernel('ReadVariableOp', [value], FLOAT));
  }

  /** Takes one step, and gives the loss before it. */
  step(loss: (weights: Tensors) => Tensor, rate: number): number {
    return tf.tidy(() => {
      const weights = this.read();
      const names = Object.keys(weights).filter((name) => !isFixed(name));
      this.steps++;
      const [power1, power2, ...constants] = [BETA_1 ** this.steps, BETA_2 ** this.steps, BETA_1, BETA_2, EPSILON].map(
        (number) => tf.scalar(number),
      );
      const factors = names.map(this.rateFactor);
      const rates = new Map([...new Set(factors)].map((factor) => [factor, tf.scalar(rate * factor)]));
      const value = backpropagate(
        () => loss(weights),
        names.map((name) => weights[name]),
        (index, gradient) => {
          weights[names[index]].dispose();
          const settings = [power1, power2, rates.get(factors[index])!, ...constants];
          kernelOutputs('ResourceApplyAdam', [...this.variables[names[index]], ...settings, gradient], [], 0);
        },
      );
      return valuesOf(value)[0];
    });
  }

  weights(): Weights {
    return readOut(() => mapValues(this.read(), (tensor) => ({ shape: tensor.shape, values: valuesOf(tensor) })));
  }

  dispose(): void {
    for (const handle of Object.values(this.variables).flat()) {
      kernelOutputs('DestroyResourceOp', [handle], [], 0);
      handle.dispose();
    }
  }
}
