import { resolve } from 'node:path';
import { seededRandom } from '../../src-main/contract/random.ts';
import { Cache } from '../../src-main/ml/cache.ts';
import { loadEncoder, openEncoder } from '../../src-main/ml/encoders/open-encoder.ts';
import { JOBS } from '../../src-main/ml/jobs.ts';
import { tf } from '../../src-main/ml/runtime.ts';
import { backpropagate, differentiable } from '../../src-main/ml/tensors/gradients.ts';
import { valuesOf } from '../../src-main/ml/tensors/kernels.ts';
import { uniform } from '../../src-main/ml/weights.ts';

export const tinyEncoder = (name) => resolve(import.meta.dirname, '../fixtures/encoders', name);

export const encoderIn = async (folder) => openEncoder(await loadEncoder(folder));

export function testTask(retention = 'never') {
  const cache = new Cache(2 ** 30, retention);
  return {
    cache,
    signal: new AbortController().signal,
    computed: { parsed: 0, encoded: 0 },
    report() {},
    async pause() {},
    lanes: 1,
    runInEveryLane: () => [],
    async run(name, request, onUpdate) {
      return JOBS[name](request, this, onUpdate);
    },
  };
}

const random = seededRandom(1);
export const randomTensor = (...shape) => tf.tensor(uniform(shape, 1, random).values, shape);

/** The sum of x times `direction`, on the tape. */
export const along = (x, direction) =>
  differentiable([x], () => ({
    value: x.mul(direction).sum(),
    backward: (gradient) => [() => direction.mul(gradient)],
  }));

export function gradientsOf(loss, weights) {
  const gradients = [];
  tf.tidy(() => void backpropagate(loss, weights, (index, gradient) => (gradients[index] = valuesOf(gradient))));
  return gradients;
}

export function largestDifference(actual, expected) {
  if (actual.length !== expected.length || actual.length === 0) return Infinity;
  return Array.from(actual).reduce((most, value, index) => Math.max(most, Math.abs(value - expected[index])), 0);
}

export const CLASSES = [
  { code: 'own', name: 'own child', positive: true, description: '' },
  { code: 'other', name: 'other child', positive: true, description: '' },
  { code: 'news', name: 'news', positive: false, description: '' },
];
export const CONDITIONS = ['clubfoot', 'spina bifida', 'cleft lip', 'gastroschisis', 'microtia', 'craniosynostosis'];
export const LISTS = [
  { name: 'Conditions', terms: CONDITIONS },
  { name: 'Family', terms: ['son', 'daughter'] },
];

/** Model-written and model-labelled tweets of three easy classes. */
export function inventedExamples(count, seed = 1) {
  const draw = seededRandom(seed);
  const pick = (items) => items[Math.floor(draw() * items.length)];
  const openings = [
    ['my son has', 'our daughter was born with', 'my baby is being treated for'],
    ['a little boy nearby has', 'this brave girl lives with', 'praying for a child with'],
    ['new study on', 'charity walk for', 'read the guidelines about'],
  ];
  const endings = ['', 'today', 'this week !', '#hope', 'and it rains', 'so there it is'];
  return Array.from({ length: count }, (_, index) => ({
    text: `${pick(openings[index % 3])} ${pick(CONDITIONS)} ${pick(endings)} ${pick(endings)}`,
    classIndex: index % 3,
    group: index >> 1,
  }));
}

export function trainingRequest(changes = {}) {
  return { examples: inventedExamples(60), classes: CLASSES, lists: LISTS, preset: 'quick', seed: 1, ...changes };
}
