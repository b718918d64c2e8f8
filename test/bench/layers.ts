// Each part of the model against its peer, on the task's 18,397 labelled tweets.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { seededRandom, shuffle } from '../../src-main/contract/random.ts';
import { Matcher } from '../../src-main/gazetteer/matcher.ts';
import { shippedLists } from '../../src-main/gazetteer/shipped-lists.ts';
import { ElmoEncoder } from '../../src-main/ml/encoders/elmo.ts';
import { readElmoOptions } from '../../src-main/ml/encoders/elmo-checkpoint.ts';
import { joinFeatures, listFeatures, textFeatures } from '../../src-main/ml/linear/features.ts';
import { linearProbabilities, trainLinear } from '../../src-main/ml/linear/linear-model.ts';
import { NativeType } from '../../src-main/ml/runtime.ts';
import { shareTensors } from '../../src-main/ml/tensors/shared-tensors.ts';
import { mapValues, uniform } from '../../src-main/ml/weights.ts';
import { parse } from '../../src-main/syntax/parser.ts';
import { tokenize } from '../../src-main/text/tokenizer.ts';
import { paperPeer } from './paper-peer.ts';
import { compare, dataFile, jsonFile, labelledRows, peer, secondsOfCopies, secondsOf } from './support.ts';

const random = seededRandom(1);
const rows = await labelledRows();
const sample = (count) => shuffle([...rows], seededRandom(2)).slice(0, count);
const drain = (batches) => batches.forEach(() => undefined);

function elmoShapes({ lstm: { dim, projection_dim: width }, char_cnn: { filters } }) {
  const features = filters.reduce((sum, [, count]) => sum + count, 0);
  const shapes = { char_embed: [261, 16], 'CNN_proj/W_proj': [features, width], 'CNN_proj/b_proj': [width] };
  filters.forEach(([span, count], index) =>
    Object.assign(shapes, { [`CNN/W_cnn_${index}`]: [1, span, 16, count], [`CNN/b_cnn_${index}`]: [count] }),
  );
  for (const index of [0, 1]) {
    for (const gate of ['carry', 'transform'])
      Object.assign(shapes, {
        [`CNN_high_${index}/W_${gate}`]: [features, features],
        [`CNN_high_${index}/b_${gate}`]: [features],
      });
    for (const cell of [0, 1].map((layer) => `RNN_${index}/RNN/MultiRNNCell/Cell${layer}/LSTMCell`)) {
      Object.assign(shapes, {
        [`${cell}/W_0`]: [2 * width, 4 * dim],
        [`${cell}/B`]: [4 * dim],
        [`${cell}/W_P_0`]: [dim, width],
      });
    }
  }
  return shapes;
}

export const cases = {
  async parsing() {
    const ours = await secondsOf(() => rows.forEach(({ text }) => parse(tokenize(text))));
    compare(
      `Tokenizing, tagging and parsing ${rows.length} tweets`,
      ours,
      'spaCy',
      peer('parse_spacy.py', jsonFile(rows)).seconds,
    );
  },

  async background() {
    const matcher = new Matcher(shippedLists());
    const features = ({ text }) => {
      const tokens = tokenize(text);
      return joinFeatures(textFeatures(tokens), listFeatures(tokens, matcher.match(tokens)));
    };
    const labelled = sample(2000);
    const ours = await secondsOf(() => {
      const model = trainLinear(
        labelled.map(features),
        labelled.map(({ label }) => label - 1),
        3,
        1,
      );
      for (const row of rows) linearProbabilities(model, features(row));
    });
    compare(
      'The background model: 2,000 labels learned, all tweets read and scored',
      ours,
      'SVM',
      peer('svm.py', jsonFile(labelled), jsonFile(rows)).seconds,
    );
  },

  /** `paper` gives its one wide network all cores. Narrower networks get a core each. */
  async epoch() {
    const cores = availableParallelism();
    for (const [title, width, copies, ourThreads, theirThreads] of [
      ['at width 1,024', 1024, 1, cores, cores],
      ['at width 256, ours on one core', 256, 1, 1, cores],
      ['at width 256, with a network on each core', 256, cores, 1, 1],
    ]) {
      const ours = [process.execPath, join(import.meta.dirname, 'layers-epoch.ts'), width];
      compare(
        `An epoch ${title}`,
        await secondsOfCopies(ours, copies, ourThreads),
        'PyTorch',
        await secondsOfCopies(paperPeer(rows, width), copies, theirThreads),
      );
    }
  },

  async elmo() {
    const options = readElmoOptions(dataFile('elmo/options-original.json'));
    const source = (shape) => ({
      shape,
      type: NativeType.float32,
      values: () => [uniform(shape, 0.03, random).values],
    });
    const encoder = new ElmoEncoder({ options, weights: shareTensors(mapValues(elmoShapes(options), source)) }, '');
    const texts = sample(1000)
      .map(({ text }) => encoder.words(tokenize(text)))
      .filter((words) => words.length > 0);
    const seconds = await secondsOf(() => drain(encoder.encode(texts)));
    encoder.dispose();
    console.log(
      `Full-size ELMo, random weights: ${Math.round(texts.length / seconds)} tweets a second; the process peaked at ${Math.round((process.resourceUsage().maxRSS * 1024) / 1e6)} MB`,
    );
  },
};
