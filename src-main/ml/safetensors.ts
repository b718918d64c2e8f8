// The safetensors format: a 64-bit header length, a JSON header, then raw little-endian numbers.
import { z } from 'zod';
import { fromBfloat16, toBfloat16 } from './bfloat16.ts';
import { mapValues, sizeOf, type Weights } from './weights.ts';

const HEADER_LIMIT = 16 * 2 ** 20;
const count = z.int().nonnegative();
const entrySchema = z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) });

/** Gives exactly `length` bytes from `start`, or fewer where the file ends. */
export type ReadBytes = (start: number, length: number) => Buffer;

export interface StoredTensor {
  dtype: string;
  shape: number[];
  /** Of `count` numbers from the `first`; by default of all. */
  bytes(first?: number, count?: number): Uint8Array;
}

export function openSafetensors(read: ReadBytes): {
  tensors: Record<string, StoredTensor>;
  metadata: Record<string, string>;
} {
  const headerLength = Number(read(0, 8).readBigUInt64LE());
  if (headerLength > HEADER_LIMIT) throw new Error('it is not in the safetensors format');
  const { __metadata__: metadata, ...entries } = JSON.parse(read(8, headerLength).toString()) as Record<
    string,
    unknown
  >;
  const tensors = mapValues(entries, (entry, name) => {
    const {
      dtype,
      shape,
      data_offsets: [start, end],
    } = entrySchema.parse(entry);
    const bytes = (first: number = 0, count: number = sizeOf(shape)): Uint8Array => {
      const size = dtype === 'F32' ? 4 : 2;
      const found = read(8 + headerLength + start + first * size, count * size);
      if (found.length < count * size || end - start !== sizeOf(shape) * size) throw new Error(`${name} is cut short`);
      return found;
    };
    return { dtype, shape, bytes };
  });
  return { tensors, metadata: z.record(z.string(), z.string()).default({}).parse(metadata) };
}

/** Rounds to bfloat16. */
export function packWeights(weights: Weights, metadata: Record<string, string> = {}): Buffer {
  let offset = 0;
  const entries = mapValues(weights, ({ shape, values }) => ({
    dtype: 'BF16',
    shape,
    data_offsets: [offset, (offset += 2 * values.length)],
  }));
  const header = Buffer.from(JSON.stringify({ __metadata__: metadata, ...entries }));
  const headerLength = Buffer.alloc(8);
  headerLength.writeBigUInt64LE(BigInt(header.length));
  return Buffer.concat([headerLength, header, ...Object.values(weights).map(({ values }) => toBfloat16(values))]);
}

export function unpackWeights(packed: Uint8Array): { weights(): Weights; metadata: Record<string, string> } {
  const buffer = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
  const { tensors, metadata } = openSafetensors((start, length) => buffer.subarray(start, start + length));
  return {
    metadata,
    weights: () => mapValues(tensors, ({ shape, bytes }) => ({ shape, values: fromBfloat16(bytes()) })),
  };
}
