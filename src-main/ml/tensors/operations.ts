// Operations with gradients. Activations are [rows, width]; weights are [outputs, inputs], as in PyTorch's files.
import {
  attribute,
  hasOneDnn,
  kernel,
  kernelOutputs,
  nativeType,
  NativeType,
  productType,
  tf,
  type Tensor,
} from '../runtime.ts';
import { differentiable, needsGradient } from './gradients.ts';
import {
  converted,
  inFloat32,
  meanOfLastAxis,
  minus,
  pickedRows,
  plus,
  plusRow,
  product,
  reshaped,
  scalar,
  summedInto,
  sumOfRows,
  times,
} from './kernels.ts';

/** Below this many weights, converting to bfloat16 costs more than the faster product saves. */
const LARGE_MATRIX = 2 ** 16;

export function typeOfProduct(weightCount: number): number {
  return weightCount >= LARGE_MATRIX ? productType : NativeType.float32;
}

/** x Wᵀ + b. The result stays in the type of the product. */
export function dense(x: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  return differentiable(bias ? [x, weight, bias] : [x, weight], () => {
    const type = typeOfProduct(weight.size);
    const inputType = nativeType(x);
    const keep = [converted(x, type), converted(weight, type)];
    const value = product(keep[0], keep[1], 'right');
    return {
      value: bias ? plusRow(value, converted(bias, type)) : value,
      keep,
      backward: (gradient, [input, matrix]) => [
        () => converted(product(gradient, matrix), inputType),
        () => inFloat32(product(gradient, input, 'left')),
        () => sumOfRows(inFloat32(gradient)),
      ],
    };
  });
}

/** x (W + up down)ᵀ + b, where only `down` and `up` are trained. The result stays in the type of the product. */
export function adaptedDense(x: Tensor, weight: Tensor, bias: Tensor, down: Tensor, up: Tensor): Tensor {
  return differentiable([x, down, up], () => {
    const [type, inputType] = [nativeType(weight), nativeType(x)];
    const keep = [x, down, up].map((tensor) => converted(tensor, type));
    keep.push(product(keep[0], keep[1], 'right'));
    return {
      value: plusRow(
        plus(product(keep[0], weight, 'right'), product(keep[3], keep[2], 'right')),
        converted(bias, type),
      ),
      keep,
      backward: (gradient, [input, keptDown, keptUp, narrow]) => {
        const narrowSlope = product(gradient, keptUp);
        return [
          () => converted(plus(product(gradient, weight), product(narrowSlope, keptDown)), inputType),
          () => inFloat32(product(narrowSlope, input, 'left')),
          () => inFloat32(product(gradient, narrow, 'left')),
        ];
      },
    };
  });
}

export function float32(x: Tensor): Tensor {
  const type = nativeType(x);
  if (type === NativeType.float32) return x;
  return differentiable([x], () => ({
    value: inFloat32(x),
    backward: (gradient) => [() => converted(gradient, type)],
  }));
}

export function add(a: Tensor, b: Tensor): Tensor {
  const inputs = [float32(a), float32(b)];
  return differentiable(inputs, () => ({
    value: plus(inputs[0], inputs[1]),
    backward: (gradient) => inputs.map(() => () => kernel('Identity', [gradient])),
  }));
}

/** Multiplies by, and first shifts by, tensors that are not trained. */
export function rescale(x: Tensor, factor: Tensor, shift?: Tensor): Tensor {
  const input = float32(x);
  return differentiable([input], () => ({
    value: times(shift ? plusRow(input, shift) : input, factor),
    keep: [factor],
    backward: (gradient, [kept]) => [() => times(gradient, kept)],
  }));
}

export function reshape(x: Tensor, shape: number[]): Tensor {
  return differentiable([x], () => ({
    value: reshaped(x, shape),
    backward: (gradient) => [() => reshaped(gradient, x.shape)],
  }));
}

export function relu(x: Tensor): Tensor {
  return differentiable([x], () => ({
    value: kernel('Relu', [x]),
    keep: [x],
    backward: (gradient, [input]) => [() => kernel('ReluGrad', [gradient, input])],
  }));
}

export function gelu(x: Tensor): Tensor {
  return differentiable([x], () => {
    const half = scalar(0.5, x);
    const shares = plus(times(kernel('Erf', [times(x, scalar(Math.SQRT1_2, x))]), half), half);
    return {
      value: times(x, shares),
      keep: [x, shares],
      backward: (gradient, [input, keptShares]) => [
        () => {
          const bell = kernel('Exp', [times(times(input, input), scalar(-0.5, input))]);
          return times(gradient, plus(keptShares, times(times(input, bell), scalar((2 * Math.PI) ** -0.5, input))));
        },
      ],
    };
  });
}

export function layerNorm(x: Tensor, gain: Tensor, bias: Tensor, epsilon: number): Tensor {
  if (hasOneDnn && !needsGradient([x, gain, bias]))
    return kernel('_MklLayerNorm', [x, gain, bias], attribute.float('epsilon', epsilon), attribute.text('_kernel', ''));
  return differentiable([x, gain, bias], () => {
    const centred = minus(x, meanOfLastAxis(x));
    const inverseSpread = kernel('Rsqrt', [plus(meanOfLastAxis(times(centred, centred)), scalar(epsilon, x))]);
    const standard = times(centred, inverseSpread);
    return {
      value: plusRow(times(standard, gain), bias),
      keep: [standard, inverseSpread],
      backward: (gradient, [kept, keptInverse]) => [
        () => {
          const inner = times(gradient, gain);
          const along = times(kept, meanOfLastAxis(times(inner, kept)));
          return times(minus(minus(inner, meanOfLastAxis(inner)), along), keptInverse);
        },
        () => sumOfRows(times(gradient, kept)),
        () => sumOfRows(gradient),
      ],
    };
  });
}

/** Row `from[i]` of the input goes into row `to[i]` of the result. */
export interface RowMap {
  from: Int32Array;
  to: Int32Array;
  rowCount: number;
}

/** Sums of chosen rows: an embedding lookup, or the pooling of word pieces. */
export function sumRows(x: Tensor, { from, to, rowCount }: RowMap): Tensor {
  return differentiable([x], () => ({
    value: summedInto(pickedRows(x, from), to, rowCount),
    backward: (gradient) => [() => summedInto(pickedRows(gradient, to), from, x.shape[0])],
  }));
}

/** The mean over the batch. */
export function crossEntropy(logits: Tensor, classIndices: Int32Array): Tensor {
  return differentiable([logits], () => {
    const [losses, slopes] = kernelOutputs('SparseSoftmaxCrossEntropyWithLogits', [logits, classIndices], [], 2);
    return {
      value: kernel('Mean', [losses, 0]),
      keep: [slopes],
      backward: (gradient, [kept]) => [() => times(kept, times(gradient, tf.scalar(1 / classIndices.length)))],
    };
  });
}
