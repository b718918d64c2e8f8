/** The rows of a texts-by-classes matrix, as views. */
export function rowsOf(matrix: Float32Array, classCount: number): Float32Array[] {
  return Array.from({ length: matrix.length / classCount }, (_, row) =>
    matrix.subarray(row * classCount, (row + 1) * classCount),
  );
}
