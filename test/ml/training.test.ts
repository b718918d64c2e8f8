import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../src-main/contract/classes.ts';
import { seededRandom } from '../../src-main/contract/random.ts';
import { clearCache } from '../../src-main/ml/cache.ts';
import { readCard, readModel, writeModel } from '../../src-main/ml/model-file.ts';
import { openModel, predict as predictWith } from '../../src-main/ml/prediction.ts';
import { explainText, releasePredictors } from '../../src-main/ml/predictor.ts';
import { RECIPES } from '../../src-main/ml/presets.ts';
import { tf } from '../../src-main/ml/runtime.ts';
import { softmax } from '../../src-main/ml/softmax.ts';
import { fitBlend } from '../../src-main/ml/training/blend.ts';
import { assignFolds } from '../../src-main/ml/training/examples.ts';
import { fitHeldOut } from '../../src-main/ml/training/held-out.ts';
import { train } from '../../src-main/ml/training/train.ts';
import {
  CLASSES,
  inventedExamples,
  largestDifference,
  LISTS,
  testTask,
  tinyEncoder,
  trainingRequest,
} from './support.ts';

const encoder = tinyEncoder('roberta');
const small = (preset, changes) => ({
  ...RECIPES[preset],
  width: 32,
  folds: 2,
  networks: preset === 'paper' ? 1 : 2,
  tunedNetworks: preset === 'best' ? 1 : 0,
  ...changes,
});
const trainSmall = (changes, task = testTask()) =>
  train(trainingRequest(changes), task, small(changes?.preset ?? 'quick'));
const predict = async (file, texts) => predictWith(await openModel(file), texts, testTask());
const rows = (flat, width = 3) =>
  Array.from({ length: flat.length / width }, (_, row) => flat.subarray(row * width, (row + 1) * width));
const sameBytes = (a, b) => Buffer.from(a).equals(b);

describe.each([['quick'], ['best', encoder], ['paper', encoder]])('%s', async (preset, source) => {
  const request = trainingRequest({
    preset,
    encoder: source,
    examples: inventedExamples(preset === 'paper' ? 600 : 90),
  });
  const recipe = small(preset, preset === 'paper' && { learningRate: 5e-3 });
  const { file, card } = await train(request, testTask(), recipe);
  const fresh = inventedExamples(30, 2);
  const texts = fresh.map(({ text }) => text);

  test('learns an easy task', async () => {
    const predicted = rows(await predict(file, texts)).map((row) => decide(row, card.thresholds, CLASSES));
    expect(
      predicted.filter((classIndex, index) => classIndex === fresh[index].classIndex).length,
    ).toBeGreaterThanOrEqual(27);
  });

  test('reloaded, predicts the same', async () => {
    expect(await predict(Uint8Array.from(file), texts)).toEqual(await predict(file, texts));
    expect(readCard(file)).toEqual(card);
  });

  test('gives every weight a gradient, but the matrices of unseen relations', async () => {
    const [before] = readModel((await train(request, testTask(), { ...recipe, learningRate: 0 })).file).networks;
    const [after] = readModel(file).networks;
    const unmoved = Object.keys(after).filter(
      (name) => largestDifference(after[name].values, before[name].values) === 0,
    );
    expect(unmoved.filter((name) => !/^fixed\.|^graph\.arcs\./.test(name))).toEqual([]);
    expect(Object.keys(after)).toEqual(
      expect.arrayContaining(['annotations', 'transformer.qkv.weight', 'graph.arcs.punct', 'attention']),
    );
    expect(unmoved).not.toContain('graph.arcs.punct');
  });

  test('scores a text the same alone and padded', async () => {
    const padded = await predict(file, ['a boy has news', `${texts[0]} ${texts[1]} ${texts[2]}`]);
    expect(largestDifference(await predict(file, ['a boy has news']), padded.subarray(0, 3))).toBeLessThan(1e-4);
  });

  test('gives probabilities for empty, link-only, one-word and very long tweets', async () => {
    const odd = ['', 'https://example.org/a @someone', 'clubfoot', '\u200b', 'my son has clubfoot '.repeat(500)];
    for (const row of rows(await predict(file, odd))) expect(row[0] + row[1] + row[2]).toBeCloseTo(1, 4);
  });
});

test('the same seed gives the same model, and another seed another', async () => {
  const [first, second, other] = [await trainSmall(), await trainSmall(), await trainSmall({ seed: 2 })];
  expect(sameBytes(first.file, second.file)).toBe(true);
  expect(other.heldOut).not.toEqual(first.heldOut);
});

test('a retraining after a gazetteer edit reuses all it can, and gives the model that training from nothing gives', async () => {
  const edited = { preset: 'standard', encoder, lists: [{ ...LISTS[0], terms: ['clubfoot', 'rains'] }, LISTS[1]] };
  const first = await trainSmall({ preset: 'standard', encoder }, testTask('always'));
  const stages = new Set();
  const again = await trainSmall(edited, {
    ...testTask('always'),
    report: ({ stage }) => stages.add(stage),
  });
  clearCache();
  expect(Math.min(first.parsed, first.encoded)).toBeGreaterThan(0);
  expect(again).toMatchObject({ parsed: 0, encoded: 0 });
  expect(stages).toContain('Training with the gazetteers');
  expect(stages).not.toContain('Training on the text');
  expect(again.heldOut).not.toEqual(first.heldOut);
  expect(sameBytes(again.file, (await trainSmall(edited)).file)).toBe(true);
});

test('tuning moves every adapter, counts in predictions, and is not repeated for other lists or layers', async () => {
  const settings = { preset: 'best', encoder };
  const { file } = await trainSmall(settings, testTask('always'));
  const adapters = Object.entries(readModel(file).tuned[0]).filter(([name]) => name.endsWith('.up'));
  expect(adapters.length).toBeGreaterThan(0);
  for (const [, { values }] of adapters) expect(values.some((value) => value !== 0)).toBe(true);
  const untuned = writeModel({ ...readModel(file), tuned: [] });
  expect(await predict(untuned, ['my son has news'])).not.toEqual(await predict(file, ['my son has news']));

  const stages = new Set();
  const task = { ...testTask('always'), report: ({ stage }) => stages.add(stage) };
  const layers = { annotations: true, transformer: false, graph: true };
  const again = await trainSmall({ ...settings, lists: [LISTS[0]], layers }, task);
  expect(stages).not.toContain('Tuning the encoder');
  expect(readModel(again.file).tuned).toEqual(readModel(file).tuned);
});

test('a label that was taken away leaves no trace through the cache', async () => {
  const examples = inventedExamples(60).slice(1);
  await trainSmall({}, testTask('always'));
  expect(
    sameBytes((await trainSmall({ examples }, testTask('always'))).file, (await trainSmall({ examples })).file),
  ).toBe(true);
});

test('texts to prepare do not change the model', async () => {
  const settings = { preset: 'standard', encoder };
  const prepared = await trainSmall({ ...settings, prepare: ['my son has a test tweet'] });
  expect(sameBytes(prepared.file, (await trainSmall(settings)).file)).toBe(true);
});

test.each([
  ['annotations', 'annotations'],
  ['transformer', 'transformer.qkv.weight'],
  ['graph', 'graph.self.weight'],
])('%s can be switched off', async (layer, weight) => {
  const { file } = await trainSmall({ layers: { annotations: true, transformer: true, graph: true, [layer]: false } });
  expect(readModel(file).networks[0]).not.toHaveProperty([weight]);
  expect((await predict(file, ['my son has clubfoot']))[0]).toBeGreaterThan(0.5);
});

test('a listed term helps on tweets that use it, though no labelled tweet does', async () => {
  const ordinary = ['homework', 'freckles', 'hiccups', 'a bicycle', 'football', 'pancakes', 'new shoes', 'mittens'];
  const negatives = ordinary.flatMap((thing) =>
    ['my son has', 'our daughter was born with'].map((opening) => `${opening} ${thing}`),
  );
  const examples = [
    ...inventedExamples(60),
    ...negatives.map((text, index) => ({ text, classIndex: 2, group: 100 + index })),
  ];
  const chance = async (terms) => {
    const { file } = await trainSmall({
      examples,
      lists: [{ name: 'Conditions', terms: [...LISTS[0].terms, ...terms] }],
    });
    return (await predict(file, ['my son has omphalocele']))[0];
  };
  expect(await chance(['omphalocele'])).toBeGreaterThan((await chance([])) + 0.1);
});

test('a class without labels is never predicted, and too few labels are refused with the counts', async () => {
  const { file } = await trainSmall({ examples: inventedExamples(60).filter(({ classIndex }) => classIndex !== 1) });
  expect((await predict(file, ['this brave girl lives with microtia']))[1]).toBeLessThan(1e-6);
  await expect(trainSmall({ examples: inventedExamples(9) })).rejects.toThrow(
    /at least 5 .* 3 own child, 3 other child, 3 news/,
  );
});

test('a large project gets a screen that keeps its positives', async () => {
  const examples = inventedExamples(900);
  const { file, card } = await trainSmall({ examples });
  expect(readModel(file).screen).toBeDefined();
  const predicted = rows(
    await predict(
      file,
      examples.map(({ text }) => text),
    ),
  ).map((row) => decide(row, card.thresholds, CLASSES));
  expect(predicted).toEqual(examples.map(({ classIndex }) => classIndex));
});

test('training and predicting leave no tensors behind', async () => {
  const loop = async () => {
    await explainText({ model: await openModel((await trainSmall()).file), text: 'my son has clubfoot' }, testTask());
    releasePredictors();
    return [tf.memory().numTensors, tf.backend().binding.getNumOfTensors()];
  };
  await loop();
  expect(await loop()).toEqual(await loop());
});

test('a damaged model file is refused', async () => {
  const { file } = await trainSmall();
  for (const bytes of [file.subarray(0, 1000), file.with(2000, file[2000] ^ 1), Buffer.from('hello')])
    expect(() => readModel(bytes)).toThrow(/damaged/);
});

test('folds keep groups whole, unless one group holds a class', async () => {
  const dealt = (examples, seed) => assignFolds(trainingRequest({ examples, seed }), 4);
  await fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 40, max: 200 }), (seed, count) => {
      const examples = inventedExamples(count, seed);
      const folds = dealt(examples, seed);
      expect(new Set(folds).size).toBe(4);
      expect(new Set(examples.map(({ group }, index) => `${group} ${folds[index]}`)).size).toBe(Math.ceil(count / 2));
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(
    new Set(
      dealt(
        inventedExamples(60).map((example) => ({ ...example, group: 0 })),
        1,
      ),
    ).size,
  ).toBe(4);
});

test('tweets that were picked for being doubtful do not talk the n-gram model down', () => {
  const random = seededRandom(1);
  const doubtful = Array.from({ length: 1000 }, () => ({
    logits: Float32Array.of(0, 0),
    margins: Float32Array.of(random() - 0.5, 0),
    classIndex: Math.round(random()),
  }));
  const weightIf = (picked) =>
    fitBlend(
      doubtful.map((example) => ({ ...example, picked })),
      [true, true],
    ).linear;
  expect(weightIf(false)).toBeLessThan(0.5);
  expect(weightIf(true)).toBeGreaterThan(1.5);
});

test('an n-gram model that knows only familiar authors keeps some weight, and flatters no score', () => {
  const random = seededRandom(1);
  const vote = (classIndex) => Float32Array.of(1 - classIndex, classIndex);
  const strangers = Array.from({ length: 1000 }, (_, index) => ({
    classIndex: index % 2,
    logits: Float32Array.of(0, 0),
    margins: vote(Math.round(random())),
  }));
  const familiar = strangers.map((each) => ({ ...each, margins: vote(each.classIndex) }));
  const fit = (known) => fitHeldOut(strangers, known, CLASSES.slice(1), [true, true]);
  expect(fit([]).blends.full.linear).toBeLessThan(0.3);
  expect(fit(familiar).blends.full.linear).toBeCloseTo(Math.log(3), 0.7);
  expect(fit(familiar).f1).toBeLessThan(0.6);
});

test('calibration recovers the scale and offsets that made the labels', () => {
  const random = seededRandom(1);
  const examples = Array.from({ length: 10_000 }, () => {
    const logits = Float32Array.of(8 * random() - 4, 0);
    const [chance] = softmax(Float32Array.of(0.5 * logits[0] - 1, 0));
    return { logits, classIndex: random() < chance ? 0 : 1 };
  });
  const { network, offsets } = fitBlend(examples, [true, true]);
  expect(network).toBeCloseTo(0.5, 1);
  expect(offsets[1] - offsets[0]).toBeCloseTo(1, 0.7);
});
