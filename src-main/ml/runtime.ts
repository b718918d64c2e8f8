import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as TensorFlow from '@tensorflow/tfjs-node';
import { GazelleError } from '../contract/errors.ts';

export type Tensor = TensorFlow.Tensor;

interface NativeTensor {
  id: number;
  shape: number[];
  dtype: number;
}

/** The parts of tfjs-node's backend that reach any TensorFlow kernel. */
interface Backend {
  binding: {
    TF_Version: string;
    createTensor(shape: number[], dtype: number, values: Int32Array | Uint8Array): number;
    deleteTensor(id: number): void;
    executeOp(name: string, attributes: Attribute[], inputs: number[], outputCount: number): NativeTensor[];
  };
  tensorMap: { get(dataId: object): NativeTensor; set(dataId: object, entry: object): void };
  getInputTensorIds(tensors: Tensor[]): number[];
}

function load(): typeof TensorFlow {
  const require = createRequire(import.meta.url);
  // tfjs-node 4.22 calls two functions that Node has removed or deprecated.
  Object.assign(require('node:util') as object, {
    isNullOrUndefined: (value: unknown): boolean => value === null || value === undefined,
    isArray: Array.isArray,
  });
  try {
    return require('@tensorflow/tfjs-node') as typeof TensorFlow;
  } catch (cause) {
    const reason = (cause as Error).message.split('\n')[0];
    throw new GazelleError('worker-failed', `TensorFlow could not be loaded (${reason})`, { cause });
  }
}

export const tf: typeof TensorFlow = load();
const backend = tf.backend() as unknown as Backend;
const { binding } = backend;

/** TensorFlow's own type numbers. tfjs knows few of them, so every native tensor is declared to it as float32. */
export const NativeType = { float32: 1, int32: 3, uint8: 4, bfloat16: 14, float16: 19 } as const;

const OWN_ATTRIBUTES = [
  ...(['T', 'Tidx', 'N', 'DstT', 'type', 'dtype', 'shape', 'shared_name', 'keep_dims', 'num_split'] as const),
  ...(['transpose_a', 'transpose_b', 'adj_x', 'adj_y', 'epsilon', '_kernel'] as const),
];
export type AttributeName = (typeof OWN_ATTRIBUTES)[number];
/** With those of the stock operations that we call. */
export const ATTRIBUTE_NAMES: string[] = [
  ...OWN_ATTRIBUTES,
  ...['SrcT', 'Truncate', 'Tshape', 'index_type', 'strides', 'padding', 'data_format', 'use_cudnn_on_gpu', 'dilations'],
];

export interface Attribute {
  name: string;
  type: number;
  value: string | number | boolean | number[];
}

export const attribute = {
  text: (name: AttributeName, value: string): Attribute => ({ name, type: 0, value }),
  integer: (name: AttributeName, value: number): Attribute => ({ name, type: 1, value }),
  float: (name: AttributeName, value: number): Attribute => ({ name, type: 2, value }),
  flag: (name: AttributeName, value: boolean): Attribute => ({ name, type: 3, value }),
  type: (name: AttributeName, value: number): Attribute => ({ name, type: 4, value }),
  shape: (name: AttributeName, value: number[]): Attribute => ({ name, type: 5, value }),
};

/** Numbers stand for int32 tensors: axes, shapes and indices. */
export type KernelInput = Tensor | number | number[] | Int32Array;

function adopt({ id, shape, dtype }: NativeTensor): Tensor {
  const dataId = {};
  backend.tensorMap.set(dataId, { id, shape, dtype, values: null, refCount: 1 });
  return tf.engine().makeTensorFromTensorInfo({ dataId, shape, dtype: 'float32' });
}

/** Runs a TensorFlow kernel directly, which costs a few microseconds and records no gradient. */
export function kernelOutputs(name: string, inputs: KernelInput[], attributes: Attribute[], count: number): Tensor[] {
  const temporary: number[] = [];
  const ids = inputs.map((input) => {
    if (input instanceof tf.Tensor) return backend.getInputTensorIds([input])[0];
    const values = typeof input === 'number' ? Int32Array.of(input) : new Int32Array(input);
    temporary.push(binding.createTensor(typeof input === 'number' ? [] : [values.length], NativeType.int32, values));
    return temporary.at(-1)!;
  });
  try {
    return binding.executeOp(name, attributes, ids, count).map(adopt);
  } finally {
    for (const id of temporary) binding.deleteTensor(id);
  }
}

/**
 * tfjs-node keeps attribute names in one set for the whole process, with no lock. Call this before other threads
 * compute, so that none of them adds to it.
 */
export function registerAttributeNames(): void {
  const attributes = ATTRIBUTE_NAMES.map((name) => attribute.flag(name as AttributeName, true));
  kernelOutputs('NoOp', [], attributes, 0);
}

export function kernel(name: string, inputs: KernelInput[], ...attributes: Attribute[]): Tensor {
  return kernelOutputs(name, inputs, attributes, 1)[0];
}

/** `tf.tidy` for work that gives plain values, which `tf.tidy` would search number by number for tensors to keep. */
export function readOut<Result>(work: () => Result): Result {
  let result: Result;
  tf.tidy(() => void (result = work()));
  return result!;
}

export function nativeType(tensor: Tensor): number {
  return backend.tensorMap.get(tensor.dataId).dtype;
}

/** Reads raw little-endian numbers of a type that tfjs has no array for. */
export function tensorFromBytes(bytes: Uint8Array, shape: number[], type: number): Tensor {
  const byteShape = [...shape, type === NativeType.float32 ? 4 : 2];
  const raw = adopt({
    id: binding.createTensor(byteShape, NativeType.uint8, bytes),
    shape: byteShape,
    dtype: NativeType.uint8,
  });
  const tensor = kernel('Bitcast', [raw], attribute.type('type', type));
  raw.dispose();
  return tensor;
}

const [major, minor] = binding.TF_Version.split('.').map(Number);

/** Whether the library is one that has oneDNN's fused kernels. `GAZELLE_PRECISION=float32` keeps to the plain ones. */
export const hasOneDnn: boolean =
  (major > 2 || minor >= 19) &&
  process.platform === 'linux' &&
  process.arch === 'x64' &&
  process.env.GAZELLE_PRECISION !== 'float32';

/** The type of large products. bfloat16 doubles their speed on a CPU that has it, and is slower on any other. */
export const productType: number =
  hasOneDnn && /\b(avx512|amx)_bf16\b/.test(readFileSync('/proc/cpuinfo', 'utf8'))
    ? NativeType.bfloat16
    : NativeType.float32;
