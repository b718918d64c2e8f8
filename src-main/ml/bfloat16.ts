// bfloat16 is the upper half of a float32: half the size on disk, with the same range.

export function toBfloat16(values: Float32Array): Uint8Array {
  const bits = new Uint32Array(values.buffer, values.byteOffset, values.length);
  const halves = new Uint16Array(values.length);
  for (let index = 0; index < bits.length; index++) halves[index] = (bits[index] + 0x8000) >>> 16;
  return new Uint8Array(halves.buffer);
}

/** In shared memory, since weights go on to the lanes. */
export function fromBfloat16(bytes: Uint8Array): Float32Array {
  const bits = new Uint32Array(new SharedArrayBuffer(2 * bytes.length));
  for (let index = 0; index < bits.length; index++)
    bits[index] = (bytes[2 * index] << 16) | (bytes[2 * index + 1] << 24);
  return new Float32Array(bits.buffer);
}
