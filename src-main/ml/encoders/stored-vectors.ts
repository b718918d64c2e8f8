import { toBfloat16 } from '../bfloat16.ts';
import { NativeType, tensorFromBytes, type Tensor } from '../runtime.ts';
import { inFloat32, valuesOf } from '../tensors/kernels.ts';

/** Cuts [texts * length, width] into each text's own rows, as bfloat16. */
export function storeVectors(padded: Tensor, lengths: number[]): Uint8Array[] {
  const values = valuesOf(padded);
  const textSize = values.length / lengths.length;
  return lengths.map((length, text) =>
    toBfloat16(values.subarray(text * textSize, text * textSize + length * padded.shape[1]!)),
  );
}

// A fresh array for each batch would have V8 collecting garbage a quarter of the time.
let scratch = new Uint8Array();

/** Pads stored rows with zeros, to [texts * length, width]. */
export function loadVectors(stored: Uint8Array[], length: number, width: number): Tensor {
  const textSize = length * width * 2;
  if (scratch.length < stored.length * textSize) scratch = new Uint8Array(stored.length * textSize);
  const bytes = scratch.subarray(0, stored.length * textSize).fill(0);
  stored.forEach((rows, text) => bytes.set(rows, text * textSize));
  return inFloat32(tensorFromBytes(bytes, [stored.length * length, width], NativeType.bfloat16));
}
