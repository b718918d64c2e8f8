import type { Random } from '../../contract/random.ts';
import { readOut, type Tensor } from '../runtime.ts';
import { bytesOf } from '../shared-memory.ts';
import { noDropout, type Dropout } from '../tensors/dropout.ts';
import { tidyUnlessTraining } from '../tensors/gradients.ts';
import { paddingMask, type Tensors } from '../tensors/tensors.ts';
import { filled, uniform, type Weights } from '../weights.ts';
import type { BertEncoder } from './bert.ts';
import type { TokenEncoder } from './encoder.ts';
import { loadVectors, storeVectors } from './stored-vectors.ts';
import { meanOfPieces, spelledWords } from './word-pieces.ts';

const FROZEN_SHARE = 0.6;
const ADAPTER_RANK = 16;

/**
 * BERT whose top blocks learn through low-rank adapters (Hu et al. 2021). An encoding is, for each piece, the word that
 * it belongs to, and then each piece's vector below those blocks.
 */
export class TunedBert implements TokenEncoder {
  readonly width: number;
  readonly version: string;
  readonly words = spelledWords;
  private readonly bert: BertEncoder;
  private readonly frozenDepth: number;

  constructor(bert: BertEncoder) {
    this.bert = bert;
    this.width = bert.width;
    this.frozenDepth = Math.floor(bert.depth * FROZEN_SHARE);
    this.version = `${bert.version} below ${this.frozenDepth}`;
  }

  encode(texts: string[][]): Iterable<[number, Uint8Array][]> {
    return this.bert.inBatches(texts, (batch) => {
      const ids = batch.map((pieces) => pieces.ids);
      const lengths = ids.map(({ length }) => length);
      const vectors = readOut(() => storeVectors(this.bert.hiddenStates(ids, this.frozenDepth).at(-1)!, lengths));
      return vectors.map((rows, text) => Buffer.concat([bytesOf(Int16Array.from(batch[text].owners)), rows]));
    });
  }

  initialWeights(random: Random): Weights {
    const adapters: Weights = {};
    for (let layer = this.frozenDepth; layer < this.bert.depth; layer++) {
      for (const name of ['qkv', 'merge', 'expand', 'contract'].map((part) => `encoder.${layer}.${part}`)) {
        const [outputs, inputs] = this.bert.weights[`${name}.weight`].shape as [number, number];
        adapters[`${name}.down`] = uniform([ADAPTER_RANK, inputs], 2 * inputs ** -0.5, random);
        adapters[`${name}.up`] = filled([outputs, ADAPTER_RANK], 0);
      }
    }
    return adapters;
  }

  vectors(encodings: Uint8Array[], length: number, adapters: Tensors, drop: Dropout = noDropout): Tensor {
    const counts = encodings.map((encoding) => encoding.length / (2 + 2 * this.width));
    const longest = Math.max(...counts);
    const owners = encodings.map(
      (encoding, text) => new Int16Array(encoding.buffer, encoding.byteOffset, counts[text]),
    );
    const rows = encodings.map((encoding, text) => encoding.subarray(2 * counts[text]));
    const [mask, weights] = [paddingMask(counts, longest), { ...this.bert.weights, ...adapters }];
    let states = loadVectors(rows, longest, this.width);
    for (let layer = this.frozenDepth; layer < this.bert.depth; layer++)
      states = tidyUnlessTraining(() => this.bert.block(layer, states, mask, weights, drop));
    return meanOfPieces(states, owners, length);
  }

  /** The weights are the frozen encoder's. */
  dispose(): void {}
}
