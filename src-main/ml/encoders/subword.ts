import { mix } from '../../contract/random.ts';
import { hashWord, letterGrams } from '../linear/features.ts';
import { reshape, sumRows } from '../tensors/operations.ts';
import { uniform } from '../weights.ts';
import type { TokenEncoder } from './encoder.ts';

const BUCKETS = 2 ** 14;
const SIZE = 32;
/** A token's vector holds its own embedding and those of its two neighbours. */
const WINDOW = 3;

/** The word itself, its shape, and its runs of four letters. */
function buckets(word: string): number[] {
  const lower = word.toLowerCase();
  const hashes = [hashWord(lower), lower === word ? 0 : word === word.toUpperCase() ? 1 : 2];
  letterGrams(lower, 4, 4, (hash) => hashes.push(hash));
  return hashes.map((hash) => mix(hash) % BUCKETS);
}

/** Learned from the project's own labels, so it needs no download. An encoding is pairs of a token and a bucket. */
export const subwordEncoder: TokenEncoder = {
  width: SIZE * WINDOW,
  words: (tokens) => tokens.map((token) => token.text),

  *encode(texts) {
    yield texts.map((words, index) => {
      const pairs: number[] = [];
      words.forEach((word, token) => buckets(word).forEach((bucket) => pairs.push(token, bucket)));
      return [index, new Uint8Array(new Uint16Array(pairs).buffer)];
    });
  },

  initialWeights: (random) => ({ 'encoder.subwords': uniform([BUCKETS, SIZE], 0.05, random) }),

  vectors(encodings, length, weights) {
    const rowCount = encodings.length * length;
    const [bucketRows, tokenRows, neighbours, slots]: number[][] = [[], [], [], []];
    encodings.forEach((encoding, text) => {
      const pairs = new Uint16Array(encoding.buffer, encoding.byteOffset, encoding.length / 2);
      for (let at = 0; at < pairs.length; at += 2) {
        tokenRows.push(text * length + pairs[at]);
        bucketRows.push(pairs[at + 1]);
      }
      const tokenCount = pairs[pairs.length - 2] + 1;
      for (let token = 0; token < tokenCount; token++) {
        for (let other = Math.max(0, token - 1); other <= Math.min(tokenCount - 1, token + 1); other++) {
          neighbours.push(text * length + other);
          slots.push((text * length + token) * WINDOW + other - token + 1);
        }
      }
    });
    const own = sumRows(weights['encoder.subwords'], {
      from: new Int32Array(bucketRows),
      to: new Int32Array(tokenRows),
      rowCount,
    });
    const windows = sumRows(own, {
      from: new Int32Array(neighbours),
      to: new Int32Array(slots),
      rowCount: rowCount * WINDOW,
    });
    return reshape(windows, [rowCount, SIZE * WINDOW]);
  },

  dispose() {},
};
