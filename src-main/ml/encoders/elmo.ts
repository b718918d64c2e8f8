// ELMo (Peters et al. 2018), on AllenNLP's weight files.
import type { Token } from '../../text/token.ts';
import { batchesByLength } from '../batch.ts';
import { softmaxOf } from '../layers/weighted-sum.ts';
import { readOut, tf, type Tensor } from '../runtime.ts';
import { differentiable } from '../tensors/gradients.ts';
import { joined, pickedRows, plus, plusRow, product, reshaped, split, sumOfRows, times } from '../tensors/kernels.ts';
import { viewTensors } from '../tensors/shared-tensors.ts';
import type { Tensors } from '../tensors/tensors.ts';
import { filled, type Weights } from '../weights.ts';
import type { ElmoCheckpoint, ElmoOptions } from './elmo-checkpoint.ts';
import type { TokenEncoder } from './encoder.ts';
import { loadVectors, storeVectors } from './stored-vectors.ts';

const BATCH_ROWS = 2048;
/** Character ids past the 256 bytes. */
const [SENTENCE_START, SENTENCE_END, WORD_START, WORD_END, PADDING] = [256, 257, 258, 259, 260];

/** A word's bytes, or a sentence mark. */
type Characters = ArrayLike<number>;

/** Frozen: the character encoder and the LSTM layers. Trained: how much of each goes into a token's vector. */
export class ElmoEncoder implements TokenEncoder {
  readonly width: number;
  readonly version: string;
  private readonly options: ElmoOptions;
  private readonly weights: Tensors;

  constructor({ options, weights }: ElmoCheckpoint, hash: string) {
    this.options = options;
    this.weights = viewTensors(weights);
    this.width = 2 * options.lstm.projection_dim;
    this.version = `elmo 1 ${hash}`;
  }

  words(tokens: readonly Token[]): string[] {
    return tokens.map((token) => token.text);
  }

  /** The character CNN, the highway layers and the projection: [words, width / 2]. */
  embedWords(words: Characters[]): Tensor {
    const { filters, activation, n_highway: highways, max_characters_per_token: length } = this.options.char_cnn;
    const affine = (x: Tensor, group: string, name: string): Tensor =>
      plusRow(product(x, this.weights[`${group}/W_${name}`]), this.weights[`${group}/b_${name}`]);
    const ids = new Int32Array(words.length * length).fill(PADDING);
    words.forEach((word, index) =>
      ids.set([WORD_START, ...Array.from(word).slice(0, length - 2), WORD_END], index * length),
    );

    return tf.tidy(() => {
      const characters = pickedRows(this.weights.char_embed, ids).as4D(words.length, 1, length, -1);
      const maxima = filters.map((_, index) =>
        tf.tidy(() =>
          plusRow(
            tf.conv2d(characters, this.weights[`CNN/W_cnn_${index}`] as typeof characters, 1, 'valid').max([1, 2]),
            this.weights[`CNN/b_cnn_${index}`],
          ),
        ),
      );
      let h = tf[activation](joined(maxima, 1));
      for (let layer = 0; layer < highways; layer++) {
        const gate = tf.sigmoid(affine(h, `CNN_high_${layer}`, 'carry'));
        h = plus(h, times(gate, tf.relu(affine(h, `CNN_high_${layer}`, 'transform')).sub(h)));
      }
      return affine(h, 'CNN_proj', 'proj');
    });
  }

  /** The word embeddings, then each LSTM layer: [texts * longest, width], the forward half first. */
  layers(texts: string[][]): Tensor[] {
    const vocabulary = new Map([...new Set(texts.flat())].map((word, index) => [word, index + 2]));
    const embedded = this.embedWords([
      [SENTENCE_START],
      [SENTENCE_END],
      ...[...vocabulary.keys()].map((word) => Buffer.from(word)),
    ]);
    const longest = Math.max(...texts.map((words) => words.length));

    const directions = [0, 1].map((direction) => {
      // Each direction starts at its own sentence mark, so padding only ever comes after a text.
      const inputRows = new Int32Array((longest + 1) * texts.length).fill(direction);
      const outputRows = new Int32Array(texts.length * longest);
      texts.forEach((words, text) => {
        words.forEach((word, token) => {
          const row = (direction === 0 ? token + 1 : words.length - token) * texts.length + text;
          inputRows[row] = vocabulary.get(word)!;
          outputRows[text * longest + token] = row;
        });
      });
      const states = [pickedRows(embedded, inputRows)];
      for (let layer = 0; layer < this.options.lstm.n_layers; layer++) {
        const output = tf.tidy(() =>
          this.lstm(states[layer], texts.length, `RNN_${direction}/RNN/MultiRNNCell/Cell${layer}/LSTMCell`),
        );
        states.push(layer > 0 && this.options.lstm.use_skip_connections ? plus(output, states[layer]) : output);
      }
      return states.map((state) => pickedRows(state, outputRows));
    });
    return directions[0].map((forward, layer) => joined([forward, directions[1][layer]], 1));
  }

  *encode(texts: string[][]): Iterable<[number, Uint8Array][]> {
    for (const { indices } of batchesByLength(
      texts.map((words) => words.length),
      BATCH_ROWS,
    )) {
      const batch = indices.map((index) => texts[index]);
      const encodings = readOut(() =>
        storeVectors(
          joined(this.layers(batch), 1),
          batch.map((words) => words.length),
        ),
      );
      yield indices.map((index, at) => [index, encodings[at]]);
    }
  }

  initialWeights(): Weights {
    return { 'encoder.mix': filled([this.options.lstm.n_layers + 1], 0) };
  }

  vectors(encodings: Uint8Array[], length: number, weights: Tensors): Tensor {
    const shares = softmaxOf(weights['encoder.mix']);
    const layers = split(
      loadVectors(encodings, length, shares.size * this.width),
      new Array<number>(shares.size).fill(this.width),
      1,
    );
    return differentiable([shares], () => ({
      value: split(
        shares,
        layers.map(() => 1),
        0,
      )
        .map((share, layer) => times(layers[layer], share))
        .reduce(plus),
      keep: layers,
      backward: (gradient, kept) => [
        () =>
          joined(
            kept.map((layer) => sumOfRows(reshaped(times(gradient, layer), [-1, 1]))),
            0,
          ),
      ],
    }));
  }

  dispose(): void {
    tf.dispose(this.weights);
  }

  /** An LSTM with a projection and clipping (Sak et al. 2014). Rows are step by step: [steps * texts, width / 2]. */
  private lstm(inputs: Tensor, texts: number, name: string): Tensor {
    const { dim, projection_dim: width, cell_clip: cellClip, proj_clip: outputClip } = this.options.lstm;
    const [fromInput, fromOutput] = split(this.weights[`${name}/W_0`], [width, width], 0);
    const steps = new Array<number>(inputs.shape[0] / texts).fill(texts);
    let cell: Tensor = tf.zeros([texts, dim]);
    let output: Tensor = tf.zeros([texts, width]);
    const outputs = split(plusRow(product(inputs, fromInput), this.weights[`${name}/B`]), steps, 0).map((driven) => {
      [cell, output] = tf.tidy(() => {
        const [enter, candidate, keep, emit] = split(
          plus(driven, product(output, fromOutput)),
          [dim, dim, dim, dim],
          1,
        );
        // The files leave out the forget gate's constant bias of one.
        const next = plus(
          times(tf.sigmoid(keep.add(1)), cell),
          times(tf.sigmoid(enter), tf.tanh(candidate)),
        ).clipByValue(-cellClip, cellClip);
        return [
          next,
          product(times(tf.sigmoid(emit), tf.tanh(next)), this.weights[`${name}/W_P_0`]).clipByValue(
            -outputClip,
            outputClip,
          ),
        ];
      });
      return output;
    });
    return joined(outputs, 0);
  }
}
