// Large arrays lie in shared memory, so that the lanes read one copy.

type Numbers = Uint8Array | Int16Array | Int32Array | Float32Array;

/** TensorFlow computes on memory in place only if it starts at a multiple of this. */
const ALIGNMENT = 64;
const WASM_PAGE = 2 ** 16;

function carve(sizes: number[], allocate: (size: number) => SharedArrayBuffer): Uint8Array[] {
  const starts = [0];
  for (const size of sizes) starts.push(starts.at(-1)! + ALIGNMENT * Math.ceil(size / ALIGNMENT));
  const buffer = allocate(starts.at(-1)!);
  return sizes.map((size, index) => new Uint8Array(buffer, starts[index], size));
}

export const bytesOf = (array: Numbers): Uint8Array => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** A growable buffer gets pages of its own, which go back to the system. malloc would keep those of a plain one. */
export function sharedCopies(arrays: Uint8Array[]): Uint8Array[] {
  const sizes = arrays.map((array) => array.length);
  const copies = carve(sizes, (size) => new SharedArrayBuffer(size, { maxByteLength: size }));
  copies.forEach((copy, index) => copy.set(arrays[index]));
  return copies;
}

export function sharedRows(rows: Int32Array[]): Int32Array[] {
  const sizes = rows.map((row) => row.byteLength);
  return carve(sizes, (size) => new SharedArrayBuffer(size)).map(({ buffer, byteOffset }, index) => {
    const copy = new Int32Array(buffer, byteOffset, rows[index].length);
    copy.set(rows[index]);
    return copy;
  });
}

/** Room for tensors that TensorFlow need not copy. Only WebAssembly's memory is sure to be aligned. */
export function sharedAlignedBytes(sizes: number[]): Uint8Array[] {
  return carve(sizes, (size) => {
    const pages = Math.ceil(size / WASM_PAGE);
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true }).buffer as never;
  });
}
