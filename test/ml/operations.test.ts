import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src-main/contract/random.ts';
import { collectArcs, neighbourSum } from '../../src-main/ml/layers/graph-convolution.ts';
import { selfAttention } from '../../src-main/ml/layers/self-attention.ts';
import { softmaxOf, weightedSum } from '../../src-main/ml/layers/weighted-sum.ts';
import { tf } from '../../src-main/ml/runtime.ts';
import { Adam } from '../../src-main/ml/tensors/adam.ts';
import { dropout } from '../../src-main/ml/tensors/dropout.ts';
import { valuesOf } from '../../src-main/ml/tensors/kernels.ts';
import * as ours from '../../src-main/ml/tensors/operations.ts';
import { paddingMask } from '../../src-main/ml/tensors/tensors.ts';
import { RELATIONS } from '../../src-main/syntax/labels.ts';
import { along, gradientsOf, largestDifference, randomTensor } from './support.ts';

const mask = paddingMask([3, 2], 3);
const rowMap = { from: Int32Array.of(0, 2, 2), to: Int32Array.of(1, 1, 0), rowCount: 3 };
const relations = ['case', 'root', 'case', 'fixed'].map((name) => RELATIONS.indexOf(name));
const arcs = collectArcs([{ heads: [1, -1, 1, 2], relations }], 4);
const [factor, shift, frozen] = [randomTensor(4), randomTensor(4), randomTensor(4, 4)];

function stockAttention(projected) {
  const [q, k, v] = tf.split(projected, 3, 1).map((part) => part.reshape([2, 3, 2, 2]).transpose([0, 2, 1, 3]));
  const scores = tf
    .matMul(q, k, false, true)
    .div(Math.SQRT2)
    .add(mask.reshape([2, 1, 1, 3]));
  return tf.matMul(scores.softmax(), v).transpose([0, 2, 1, 3]).reshape([6, 4]);
}

function stockNorm(x, gain, bias) {
  const { mean, variance } = tf.moments(x, 1, true);
  return x.sub(mean).div(variance.add(1e-5).sqrt()).mul(gain).add(bias);
}

function stockNeighbours(h, common, rare) {
  const [first, root, third, last] = tf.split(h, 4);
  const [[, , caseUp, caseDown], [fixedUp, fixedDown]] = [tf.unstack(common), tf.unstack(rare)];
  return tf.concat([
    root.matMul(caseDown),
    first.add(third).matMul(caseUp),
    root.matMul(caseDown).add(last.matMul(fixedUp)),
    third.matMul(fixedDown),
  ]);
}

// A name, the inputs' shapes, our operation, and the same from stock tfjs.
const CASES = [
  ['dense', [[3, 4], [5, 4], [5]], ours.dense, (x, w, b) => tf.matMul(x, w, false, true).add(b)],
  [
    'add',
    [
      [3, 4],
      [3, 4],
    ],
    ours.add,
    tf.add,
  ],
  [
    'adaptedDense',
    [
      [3, 4],
      [2, 4],
      [4, 2],
    ],
    (x, down, up) => ours.adaptedDense(x, frozen, shift, down, up),
    (x, down, up) => tf.matMul(x, frozen.add(up.matMul(down)), false, true).add(shift),
  ],
  ['gelu', [[3, 4]], ours.gelu, (x) => x.div(Math.SQRT2).erf().add(1).mul(x).div(2)],
  ['relu', [[3, 4]], ours.relu, tf.relu],
  ['rescale', [[3, 4]], (x) => ours.rescale(x, factor, shift), (x) => x.add(shift).mul(factor)],
  ['reshape', [[3, 4]], (x) => ours.reshape(x, [2, 6]), (x) => x.reshape([2, 6])],
  ['layerNorm', [[3, 4], [4], [4]], (x, gain, bias) => ours.layerNorm(x, gain, bias, 1e-5), stockNorm],
  [
    'sumRows',
    [[4, 2]],
    (x) => ours.sumRows(x, rowMap),
    (x) =>
      tf
        .tensor([
          [0, 0, 1, 0],
          [1, 0, 1, 0],
          [0, 0, 0, 0],
        ])
        .matMul(x),
  ],
  [
    'crossEntropy',
    [[2, 3]],
    (x) => ours.crossEntropy(x, Int32Array.of(2, 0)),
    (x) =>
      tf.losses.softmaxCrossEntropy(
        [
          [0, 0, 1],
          [1, 0, 0],
        ],
        x,
      ),
  ],
  ['softmax', [[3, 4]], softmaxOf, tf.softmax],
  [
    'weightedSum',
    [
      [2, 3],
      [6, 4],
    ],
    weightedSum,
    (shares, rows) => rows.reshape([2, 3, 4]).mul(shares.expandDims(2)).sum(1),
  ],
  ['selfAttention', [[6, 12]], (x) => selfAttention(x, mask, 2), stockAttention],
  [
    'neighbourSum',
    [
      [4, 3],
      [6, 3, 3],
      [2, 3, 3],
    ],
    (h, ...matrices) => neighbourSum(h, matrices, arcs),
    stockNeighbours,
  ],
];

describe.each(CASES)('%s', (_, shapes, operation, stock) => {
  const inputs = shapes.map((shape) => randomTensor(...shape));

  test('agrees with stock tfjs', () => {
    expect(largestDifference(valuesOf(operation(...inputs)), stock(...inputs).dataSync())).toBeLessThan(1e-5);
  });

  test('has the gradient that finite differences give', () => {
    const direction = randomTensor(...operation(...inputs).shape);
    const loss = (values) => along(operation(...values), direction);
    const grads = gradientsOf(() => loss(inputs), inputs);
    inputs.forEach((input, which) => {
      const nudged = (index, step) => {
        const values = input.dataSync().slice();
        values[index] += step;
        return loss(inputs.with(which, tf.tensor(values, input.shape))).dataSync()[0];
      };
      const numeric = Array.from(
        { length: input.size },
        (_, index) => (nudged(index, 1e-3) - nudged(index, -1e-3)) / 2e-3,
      );
      expect(largestDifference(grads[which], numeric)).toBeLessThan(3e-3);
    });
  });
});

test('every relation has two matrices of its own', () => {
  const slots = RELATIONS.flatMap((_, relation) => {
    const { stacks, sources } = collectArcs([{ heads: [1, -1], relations: [relation, 0] }], 2);
    return [0, 1].map((token) => `${stacks} ${sources.indexOf(token)}`);
  });
  expect(new Set(slots).size).toBe(2 * RELATIONS.length);
});

test('a large product, in bfloat16 where the CPU has it, stays within 2% of float32, and so do its gradients', () => {
  const inputs = [randomTensor(8, 512), randomTensor(512, 512), randomTensor(512)];
  const direction = randomTensor(8, 512);
  const stock = (x, w, b) => tf.matMul(x, w, false, true).add(b);
  const actual = [
    valuesOf(ours.dense(...inputs)),
    ...gradientsOf(() => along(ours.float32(ours.dense(...inputs)), direction), inputs),
  ];
  const expected = [stock(...inputs), ...tf.grads(stock)(inputs, direction)];
  expected.forEach((tensor, index) => {
    expect(largestDifference(actual[index], tensor.dataSync())).toBeLessThan(0.02 * tensor.abs().max().dataSync()[0]);
  });
});

test('fused Adam follows stock Adam, with one update for a weight used twice, and skips weights that are unused or fixed', () => {
  const weight = () => ({ shape: [3], values: Float32Array.of(1, -2, 3) });
  const fused = new Adam({ used: weight(), unused: weight(), 'fixed.one': weight() });
  const variable = tf.variable(tf.tensor(weight().values));
  const stock = tf.train.adam(0.1, 0.9, 0.999, 1e-8);
  for (let step = 0; step < 5; step++) {
    fused.step(({ used, 'fixed.one': one }) => along(ours.add(used, used), used.mul(one)), 0.1);
    stock.minimize(() => variable.square().mul(weight().values).sum(), false, [variable]);
  }
  const { used, ...others } = fused.weights();
  expect(largestDifference(used.values, variable.dataSync())).toBeLessThan(1e-5);
  expect(others).toEqual({ unused: weight(), 'fixed.one': weight() });
});

test('dropout zeroes its share, keeps the mean, and differs from call to call', () => {
  const drop = dropout(0.25, seededRandom(1));
  const [first, second] = [drop(tf.ones([100, 100])), drop(tf.ones([100, 100]))];
  expect(first.equal(0).cast('float32').mean().dataSync()[0]).toBeCloseTo(0.25, 1);
  expect(first.mean().dataSync()[0]).toBeCloseTo(1, 1);
  expect(
    drop(tf.ones([9000, 1024]))
      .mean()
      .dataSync()[0],
  ).toBeCloseTo(1, 1);
  expect(first.dataSync()).not.toEqual(second.dataSync());
});
