import { shuffle, type Random } from '../contract/random.ts';
import type { Parse } from '../syntax/parser.ts';
import { collectArcs, type Arcs } from './layers/graph-convolution.ts';
import { tf, type Tensor } from './runtime.ts';
import type { RowMap } from './tensors/operations.ts';
import { paddingMask } from './tensors/tensors.ts';

export interface ListMatch {
  list: number;
  first: number;
  last: number;
}

/** One tweet as the network reads it. It has at least one token. */
export interface NetworkInput {
  parse: Parse;
  /** What the encoder made of the tokens. */
  encoding: Uint8Array;
  matches: readonly ListMatch[];
}

/** Texts padded to one length: token i of text t is row t * length + i. */
export interface Batch {
  encodings: Uint8Array[];
  length: number;
  mask: Tensor;
  arcs: Arcs;
  /** From lists to the rows that they match. */
  annotations: RowMap;
  /** [rows, 1]: zero where training hides a word's vector. */
  visible?: Tensor;
}

/** How often training hides any word, and a gazetteer match, which leaves only its annotation to learn from. */
export interface Hiding {
  words: number;
  matches: number;
  random: Random;
}

export const lengthOf = (input: NetworkInput): number => input.parse.heads.length;

export function makeBatch(inputs: NetworkInput[], length: number, hiding?: Hiding): Batch {
  const lengths = inputs.map(lengthOf);
  const rowCount = inputs.length * length;
  const visible = hiding && new Float32Array(rowCount).map(() => (hiding.random() < hiding.words ? 0 : 1));
  const [from, to]: number[][] = [[], []];
  inputs.forEach(({ matches }, text) => {
    for (const { list, first, last } of matches) {
      const [start, end] = [text * length + first, text * length + Math.min(last + 1, lengths[text])];
      for (let row = start; row < end; row++) {
        from.push(list);
        to.push(row);
      }
      if (hiding && hiding.random() < hiding.matches) visible!.fill(0, start, end);
    }
  });
  return {
    encodings: inputs.map((input) => input.encoding),
    length,
    mask: paddingMask(lengths, length),
    arcs: collectArcs(
      inputs.map((input) => input.parse),
      length,
    ),
    annotations: { from: new Int32Array(from), to: new Int32Array(to), rowCount },
    visible: visible && tf.tensor2d(visible, [rowCount, 1]),
  };
}

/** Up to the next of 1, 2, 3, 4, 6, 8, 12, 16 and so on. */
function roundSize(size: number): number {
  const grain = 2 ** Math.max(0, Math.floor(Math.log2(size)) - 1);
  return grain * Math.ceil(size / grain);
}

/**
 * Indices in batches of like length, each of about `rowCount` rows once padded to a multiple of `step`. oneDNN compiles
 * and keeps code for each shape that it meets, so a short last batch repeats an item up to a round size.
 */
export function batchesByLength(
  lengths: number[],
  rowCount: number,
  step: number = 1,
): { indices: number[]; length: number }[] {
  const order = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]);
  const batches = [];
  for (let start = 0; start < order.length;) {
    const length = step * Math.ceil(lengths[order[start]] / step);
    const size = Math.min(Math.ceil(rowCount / length), roundSize(order.length - start));
    batches.push({ length, indices: Array.from({ length: size }, () => order[Math.min(start++, order.length - 1)]) });
  }
  return batches;
}

/** Batches of nearly like length, which waste little on padding and still differ from epoch to epoch. */
export function shuffledBatches<Item extends NetworkInput>(items: Item[], size: number, random: Random): Item[][] {
  const sorted = items
    .map((item) => ({ item, key: lengthOf(item) + 4 * random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
  const count = Math.ceil(items.length / size);
  const edge = (batch: number): number => Math.round((batch * items.length) / count);
  return shuffle(
    Array.from({ length: count }, (_, batch) => sorted.slice(edge(batch), edge(batch + 1))),
    random,
  );
}
