import { batchesByLength } from '../batch.ts';
import { transformerBlock } from '../layers/transformer.ts';
import { productType, readOut, tf, type Tensor } from '../runtime.ts';
import { noDropout, type Dropout } from '../tensors/dropout.ts';
import { pickedRows, plus } from '../tensors/kernels.ts';
import { gelu, layerNorm } from '../tensors/operations.ts';
import { viewTensors } from '../tensors/shared-tensors.ts';
import { paddingMask, type Tensors } from '../tensors/tensors.ts';
import type { Weights } from '../weights.ts';
import type { BertCheckpoint, BertConfig } from './bert-checkpoint.ts';
import type { TokenEncoder } from './encoder.ts';
import { loadVectors, storeVectors } from './stored-vectors.ts';
import { meanOfPieces, spelledWords, WordPieces, type Pieces } from './word-pieces.ts';

const BATCH_ROWS = 512;
/** Padding past a multiple of this would change how sums are rounded, and so tie a text's vectors to the rest of its batch. */
const BAND = 8;
/** The share of the layers, from the bottom, that is left out of a word's vector. */
const LOW_LAYERS = 0.4;

/** BERT, DistilBERT or RoBERTa, frozen. A word's vector is the mean of its pieces over the middle layers. */
export class BertEncoder implements TokenEncoder {
  readonly width: number;
  readonly version: string;
  readonly words = spelledWords;
  readonly weights: Tensors;
  readonly depth: number;
  private readonly config: BertConfig;
  private readonly pieces: WordPieces;

  constructor({ config, depth, tokenizer, weights }: BertCheckpoint, hash: string) {
    this.config = config;
    this.pieces = new WordPieces(tokenizer, config.pieceLimit);
    this.width = config.width;
    this.depth = depth;
    this.weights = viewTensors(weights);
    this.version = `bert 2 ${hash} ${depth} ${productType}`;
  }

  /** The output of the embeddings and of each block: [texts * longest, width]. */
  hiddenStates(texts: number[][], depth: number = this.depth): Tensor[] {
    const { weights, config } = this;
    const lengths = texts.map((ids) => ids.length);
    const length = Math.max(...lengths);
    const ids = new Int32Array(texts.length * length);
    texts.forEach((pieces, text) => ids.set(pieces, text * length));
    const positions = ids.map((_, row) => config.firstPosition + (row % length));
    let embedded = plus(pickedRows(weights.pieces, ids), pickedRows(weights.positions, positions));
    if (weights.segments) embedded = plus(embedded, pickedRows(weights.segments, Int32Array.of(0)));

    const mask = paddingMask(lengths, length);
    const states = [layerNorm(embedded, weights['norm.weight'], weights['norm.bias'], config.epsilon)];
    for (let layer = 0; layer < depth; layer++)
      states.push(tf.tidy(() => this.block(layer, states[layer], mask, weights, noDropout)));
    return states;
  }

  block(layer: number, x: Tensor, mask: Tensor, weights: Tensors, drop: Dropout): Tensor {
    return transformerBlock(x, mask, weights, `encoder.${layer}`, { ...this.config, activation: gelu }, drop);
  }

  *inBatches(
    texts: string[][],
    encode: (batch: Pieces[], wordCounts: number[]) => Uint8Array[],
  ): Iterable<[number, Uint8Array][]> {
    const split = texts.map((words, index) => ({ ...this.pieces.split(words), index }));
    for (const band of Map.groupBy(split, ({ ids }) => Math.floor(ids.length / BAND)).values()) {
      const lengths = band.map(({ ids }) => ids.length);
      for (const { indices } of batchesByLength(lengths, BATCH_ROWS)) {
        const batch = indices.map((at) => band[at]);
        const wordCounts = batch.map(({ index }) => texts[index].length);
        yield encode(batch, wordCounts).map((encoding, at) => [batch[at].index, encoding]);
      }
    }
  }

  encode(texts: string[][]): Iterable<[number, Uint8Array][]> {
    return this.inBatches(texts, (batch, wordCounts) =>
      readOut(() => {
        const states = this.hiddenStates(batch.map(({ ids }) => ids));
        const middle = states.slice(Math.ceil(this.depth * LOW_LAYERS)).reduce(plus);
        const owners = batch.map((pieces) => pieces.owners);
        return storeVectors(meanOfPieces(middle, owners, Math.max(...wordCounts)), wordCounts);
      }),
    );
  }

  initialWeights(): Weights {
    return {};
  }

  vectors(encodings: Uint8Array[], length: number): Tensor {
    return loadVectors(encodings, length, this.width);
  }

  dispose(): void {
    tf.dispose(this.weights);
  }
}
