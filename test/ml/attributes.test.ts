import { expect, test } from 'vitest';
import { openModel, predict } from '../../src-main/ml/prediction.ts';
import { RECIPES } from '../../src-main/ml/presets.ts';
import { ATTRIBUTE_NAMES, tf } from '../../src-main/ml/runtime.ts';
import { train } from '../../src-main/ml/training/train.ts';
import { dataTest } from '../support/data.ts';
import { inventedExamples, testTask, tinyEncoder, trainingRequest } from './support.ts';

// Stock operations name their own attributes, so only running them shows which.
const used = new Set();
const backend = tf.backend();
const { binding } = backend;
backend.binding = Object.create(binding, {
  executeOp: {
    value(operation, attributes, ...rest) {
      for (const { name } of attributes) used.add(name);
      return binding.executeOp(operation, attributes, ...rest);
    },
  },
});

async function expectKnownNames(encoder) {
  const recipe = { ...RECIPES.best, width: 8, folds: 2, networks: 1, tunedNetworks: 1, textEpochs: 0, listEpochs: 1 };
  const { file } = await train(trainingRequest({ encoder, examples: inventedExamples(18) }), testTask(), recipe);
  await predict(await openModel(file), ['my son has clubfoot'], testTask());
  expect(used).toContain('T');
  expect([...used].filter((name) => !ATTRIBUTE_NAMES.includes(name))).toEqual([]);
}

test('training and predicting use no attribute name that was not registered', () =>
  expectKnownNames(tinyEncoder('bert')));

dataTest('nor does ELMo', 'elmo', expectKnownNames);
