import { toBfloat16 } from '../bfloat16.ts';
import { NativeType, tensorFromBytes } from '../runtime.ts';
import { bytesOf, sharedAlignedBytes } from '../shared-memory.ts';
import { mapValues, sizeOf } from '../weights.ts';
import type { Tensors } from './tensors.ts';

/** Frozen weights, of which all threads compute on one copy. */
export type SharedTensors = Record<string, { shape: number[]; type: number; bytes: Uint8Array }>;

export interface TensorSource {
  shape: number[];
  /** float32 or bfloat16. */
  type: number;
  /** In pieces, each of which is used before the next is asked for. */
  values(): Iterable<Float32Array>;
}

export function shareTensors(sources: Record<string, TensorSource>): SharedTensors {
  const room = sharedAlignedBytes(
    Object.values(sources).map(({ shape, type }) => sizeOf(shape) * (type === NativeType.float32 ? 4 : 2)),
  );
  return mapValues(sources, ({ shape, type, values }) => {
    const bytes = room.shift()!;
    let filled = 0;
    for (const piece of values()) {
      const converted = type === NativeType.float32 ? bytesOf(piece) : toBfloat16(piece);
      bytes.set(converted, filled);
      filled += converted.length;
    }
    return { shape, type, bytes };
  });
}

export function viewTensors(shared: SharedTensors): Tensors {
  return mapValues(shared, ({ bytes, shape, type }) => tensorFromBytes(bytes, shape, type));
}
