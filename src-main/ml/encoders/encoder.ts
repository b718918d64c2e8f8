import type { Random } from '../../contract/random.ts';
import type { Token } from '../../text/token.ts';
import type { Tensor } from '../runtime.ts';
import type { Dropout } from '../tensors/dropout.ts';
import type { Tensors } from '../tensors/tensors.ts';
import type { Weights } from '../weights.ts';

/** Gives each token a vector, in two parts: a frozen one that can be cached, and one that is trained. */
export interface TokenEncoder {
  width: number;
  /** Names everything that `encode` depends on. Absent where encoding is cheaper than the cache. */
  version?: string;
  /** The tokens as this encoder reads them; the same words always get the same encoding. */
  words(tokens: readonly Token[]): string[];
  /** The frozen part, yielded a batch at a time as pairs of a text's index and its encoding. */
  encode(texts: string[][]): Iterable<[number, Uint8Array][]>;
  initialWeights(random: Random): Weights;
  /** The trained part: [texts * length, width]. */
  vectors(encodings: Uint8Array[], length: number, weights: Tensors, drop?: Dropout): Tensor;
  dispose(): void;
}
