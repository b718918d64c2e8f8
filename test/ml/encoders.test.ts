import { cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src-main/contract/random.ts';
import { readHdf5 } from '../../src-main/ml/encoders/elmo-checkpoint.ts';
import { TunedBert } from '../../src-main/ml/encoders/tuned-bert.ts';
import { meanOfPieces, spelledWords, WordPieces } from '../../src-main/ml/encoders/word-pieces.ts';
import { valuesOf } from '../../src-main/ml/tensors/kernels.ts';
import { viewTensors } from '../../src-main/ml/tensors/shared-tensors.ts';
import { toTensors } from '../../src-main/ml/tensors/tensors.ts';
import { tokenize } from '../../src-main/text/tokenizer.ts';
import { dataTest } from '../support/data.ts';
import { scratchFolder } from '../support/scratch.ts';
import { along, gradientsOf, encoderIn, largestDifference, randomTensor, tinyEncoder } from './support.ts';

describe.each(['bert', 'roberta', 'distilbert'])('%s', (name) => {
  const cases = JSON.parse(readFileSync(join(tinyEncoder(name), 'expected.json'), 'utf8'));

  test('splits tokens into the pieces that the reference makes of the whole text', () => {
    const pieces = new WordPieces(readFileSync(join(tinyEncoder(name), 'tokenizer.json')), 128);
    for (const { text, ids } of cases) expect(pieces.split(spelledWords(tokenize(text))).ids).toEqual(ids);
  });

  test('gives the hidden states of Hugging Face transformers, in a padded batch', async () => {
    const encoder = await encoderIn(tinyEncoder(name));
    const states = valuesOf(encoder.hiddenStates(cases.map(({ ids }) => ids))[5]);
    cases.forEach(({ layer5 }, text) => {
      const start = (text * states.length) / cases.length;
      expect(largestDifference(states.subarray(start, start + layer5.length), layer5)).toBeLessThan(1e-4);
    });
  });

  test('before any tuning, its trainable form gives the top hidden states', async () => {
    const frozen = await encoderIn(tinyEncoder(name));
    const tuned = new TunedBert(frozen);
    const words = spelledWords(tokenize(cases[0].text));
    const [[[, encoding]]] = tuned.encode([words]);
    const actual = tuned.vectors([encoding], words.length, toTensors(tuned.initialWeights(seededRandom(1))));
    const { ids, owners } = frozen.pieces.split(words);
    const expected = meanOfPieces(frozen.hiddenStates([ids]).at(-1), [owners], words.length);
    // The states between the two parts are stored in bfloat16.
    expect(largestDifference(valuesOf(actual), valuesOf(expected))).toBeLessThan(0.05);
  });
});

test.each([
  ['weights that are cut short', (folder) => truncateSync(join(folder, 'model.safetensors'), 30_000), /cut short/],
  [
    'weights in another format',
    (folder) => writeFileSync(join(folder, 'model.safetensors'), '<html>Not found</html>'),
    /not in the safetensors format/,
  ],
  [
    'another architecture',
    (folder) => writeFileSync(join(folder, 'config.json'), '{"model_type":"gpt2"}'),
    /does not describe a BERT/,
  ],
])('an encoder folder with %s is refused with the cause', async (_, spoil, message) => {
  const folder = scratchFolder();
  cpSync(tinyEncoder('bert'), folder, { recursive: true });
  spoil(folder);
  await expect(encoderIn(folder)).rejects.toThrow(message);
});

test('an empty folder is refused by the file that it lacks', async () => {
  await expect(encoderIn(scratchFolder())).rejects.toThrow(/lacks config.json/);
});

const tensorsIn = async (path) => viewTensors(await readHdf5(path));

dataTest("ELMo's character encoder matches AllenNLP's", 'elmo', async (folder) => {
  const words = readFileSync(join(folder, 'vocab_test.txt'), 'utf8').trim().split('\n');
  const characters = words.map((word) => ({ '<S>': [256], '</S>': [257] })[word] ?? Buffer.from(word));
  const { embedding } = await tensorsIn(join(folder, 'elmo_token_embeddings.hdf5'));
  const actual = valuesOf((await encoderIn(folder)).embedWords(characters));
  expect(largestDifference(actual, embedding.dataSync().subarray(0, actual.length))).toBeLessThan(1e-4);
});

dataTest("ELMo's top layer matches AllenNLP's on the batch that starts from zero state", 'elmo', async (folder) => {
  const texts = JSON.parse(readFileSync(join(folder, 'sentences.json'), 'utf8')).map((sentences) =>
    sentences[0].split(' '),
  );
  const top = valuesOf((await encoderIn(folder)).layers(texts).at(-1));
  for (const text of texts.keys()) {
    const expected = (await tensorsIn(join(folder, `lm_embeddings_${text}.hdf5`)))['0'].transpose([1, 0, 2]).dataSync();
    const start = (text * top.length) / texts.length;
    expect(largestDifference(top.subarray(start, start + expected.length), expected)).toBeLessThan(1e-4);
  }
});

dataTest("ELMo's layer mix has the gradient that finite differences give", 'elmo', async (folder) => {
  const elmo = await encoderIn(folder);
  const [[[, encoding]]] = elmo.encode([['two', 'words']]);
  const [mix, direction] = [randomTensor(3), randomTensor(2, elmo.width)];
  const loss = (weights) => along(elmo.vectors([encoding], 2, { 'encoder.mix': weights }), direction);
  const nudged = (index, step) => loss(mix.add([0, 0, 0].with(index, step))).dataSync()[0];
  const numeric = [0, 1, 2].map((index) => (nudged(index, 0.01) - nudged(index, -0.01)) / 0.02);
  expect(largestDifference(gradientsOf(() => loss(mix), [mix])[0], numeric)).toBeLessThan(3e-3);
});
