// TensorFlow kernels by their usual names. They record no gradient, and work on bfloat16 too.
import {
  attribute,
  kernel,
  kernelOutputs,
  nativeType,
  NativeType,
  readOut,
  tf,
  type Attribute,
  type AttributeName,
  type Tensor,
} from '../runtime.ts';

const KEEP_DIMENSIONS = attribute.flag('keep_dims', true);

export const plus = (a: Tensor, b: Tensor): Tensor => kernel('AddV2', [a, b]);
export const minus = (a: Tensor, b: Tensor): Tensor => kernel('Sub', [a, b]);
export const times = (a: Tensor, b: Tensor): Tensor => kernel('Mul', [a, b]);
export const plusRow = (rows: Tensor, row: Tensor): Tensor => kernel('BiasAdd', [rows, row]);
export const reshaped = (x: Tensor, shape: number[]): Tensor => kernel('Reshape', [x, shape]);
export const transposed = (x: Tensor, order: number[]): Tensor => kernel('Transpose', [x, order]);
export const sumOfRows = (x: Tensor): Tensor => kernel('Sum', [x, 0]);
export const sumOfLastAxis = (x: Tensor): Tensor => kernel('Sum', [x, -1], KEEP_DIMENSIONS);
export const meanOfLastAxis = (x: Tensor): Tensor => kernel('Mean', [x, -1], KEEP_DIMENSIONS);
export const pickedRows = (x: Tensor, rows: Int32Array): Tensor => kernel('GatherV2', [x, rows, 0]);

/** Adds row i of `x` into row `targets[i]` of the result. */
export function summedInto(x: Tensor, targets: Int32Array, rowCount: number): Tensor {
  return kernel('UnsortedSegmentSum', [x, targets, rowCount]);
}

export function converted(x: Tensor, type: number): Tensor {
  return nativeType(x) === type ? x : kernel('Cast', [x], attribute.type('DstT', type));
}

export const inFloat32 = (x: Tensor): Tensor => converted(x, NativeType.float32);

const scalars = new Map<string, Tensor>();

/** A constant of the same type as `like`. Kept for good, so only for values from a small fixed set. */
export function scalar(value: number, like: Tensor): Tensor {
  const key = `${nativeType(like)} ${value}`;
  if (!scalars.has(key)) scalars.set(key, tf.keep(converted(tf.scalar(value), nativeType(like))));
  return scalars.get(key)!;
}

/** Which operands are transposed first. */
type Transposes = 'none' | 'left' | 'right';

function transposeFlags(left: AttributeName, right: AttributeName): Record<Transposes, Attribute[]> {
  return { none: [], left: [attribute.flag(left, true)], right: [attribute.flag(right, true)] };
}
const MATRIX_FLAGS = transposeFlags('transpose_a', 'transpose_b');
const BATCH_FLAGS = transposeFlags('adj_x', 'adj_y');

/** Stock matMul sends even plain matrices through the much slower batched kernel. */
export function product(a: Tensor, b: Tensor, transposes: Transposes = 'none'): Tensor {
  return a.rank === 2
    ? kernel('MatMul', [a, b], ...MATRIX_FLAGS[transposes])
    : kernel('BatchMatMulV2', [a, b], ...BATCH_FLAGS[transposes]);
}

export function joined(parts: Tensor[], axis: number): Tensor {
  if (parts.length === 1) return parts[0];
  const types = [attribute.type('T', nativeType(parts[0])), attribute.type('Tidx', NativeType.int32)];
  return kernel('ConcatV2', [...parts, axis], attribute.integer('N', parts.length), ...types);
}

export function split(x: Tensor, sizes: number[], axis: number): Tensor[] {
  return kernelOutputs('SplitV', [x, sizes, axis], [attribute.integer('num_split', sizes.length)], sizes.length);
}

/** Given softmax's output and that output's gradient, the gradient of its input. */
export function softmaxGradient(probabilities: Tensor, gradient: Tensor): Tensor {
  return times(probabilities, minus(gradient, sumOfLastAxis(times(gradient, probabilities))));
}

export function valuesOf(x: Tensor): Float32Array {
  return readOut(() => inFloat32(x).dataSync() as Float32Array);
}
