import { seededRandom, shuffle, type Random } from '../../contract/random.ts';
import { softmax } from '../softmax.ts';
import { BLOCK_COUNT, BLOCK_SIZE, FEATURE_COUNT } from './features.ts';

/** One-against-the-rest support vector machines over weighted n-grams. */
export interface LinearModel {
  /** For each feature, its importance (zero if seen less than twice), then its weight for each class. */
  table: Float32Array;
  bias: Float32Array;
}

const BLOCK_LENGTHS = [1, 0.6, 0.4, 0.45, 0.6, 0.6, 0.5];
const COST = 0.8;
const PASSES = 5;
/** An example this far beyond the margin is not looked at again. */
const SETTLED_SLOPE = 0.2;
/** A feature's share of each class is drawn towards the share of all examples, as if by this many more. */
const SMOOTHING = 20;
const BIAS_FEATURE = 0.5;
/** Roughly how fast log-odds grow with the margin, where no held-out data is at hand to fit it. */
export const MARGIN_SCALE = 2.4;

const blockScales = new Float64Array(BLOCK_COUNT);
let scratch = new Float32Array(1024);

/** The importance of the row's features, each block scaled to its set length. The next call overwrites it. */
function weigh(table: Float32Array, stride: number, row: Int32Array): Float32Array {
  if (scratch.length < row.length) scratch = new Float32Array(row.length * 2);
  const values = scratch;
  blockScales.fill(1e-12);
  for (let index = 0; index < row.length; index++) {
    const importance = (values[index] = table[row[index] * stride]);
    blockScales[(row[index] / BLOCK_SIZE) | 0] += importance * importance;
  }
  for (let block = 0; block < BLOCK_COUNT; block++)
    blockScales[block] = BLOCK_LENGTHS[block] / Math.sqrt(blockScales[block]);
  for (let index = 0; index < row.length; index++) values[index] *= blockScales[(row[index] / BLOCK_SIZE) | 0];
  return values;
}

const logOdds = (share: number): number => Math.log(share / (1 - share));

/** A feature matters more the rarer it is, and the more it shifts the odds of some class (Wang and Manning 2012). */
function setImportance(
  table: Float32Array,
  rows: Int32Array[],
  classIndices: ArrayLike<number>,
  classSizes: Float64Array,
): void {
  const stride = classSizes.length + 1;
  const priors = classSizes.map((size) => (size + 1) / (rows.length + classSizes.length));
  const priorOdds = priors.map(logOdds);
  // The weights' places hold the counts for now.
  rows.forEach((row, example) => {
    const column = 1 + classIndices[example];
    for (let index = 0; index < row.length; index++) {
      table[row[index] * stride]++;
      table[row[index] * stride + column]++;
    }
  });
  for (let at = 0; at < table.length; at += stride) {
    const count = table[at];
    if (count === 0) continue;
    let shift = 0;
    for (let index = 0; count > 1 && index < priors.length; index++) {
      const share = (table[at + 1 + index] + SMOOTHING * priors[index]) / (count + SMOOTHING);
      shift = Math.max(shift, Math.abs(logOdds(share) - priorOdds[index]));
    }
    for (let index = 0; index < stride; index++) table[at + index] = 0;
    if (count > 1) table[at] = (1 + Math.log((1 + rows.length) / (1 + count))) ** 0.7 * (1 + shift / 2);
  }
}

/** The examples' features that have any importance, end to end, and numbered afresh so that their weights fit the CPU's cache. */
interface Problem {
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
  squaredLengths: Float64Array;
  /** The feature of each column. */
  features: number[];
}

function compact(table: Float32Array, stride: number, rows: Int32Array[]): Problem {
  const size = rows.reduce((sum, row) => sum + row.length, 0);
  const [starts, columns, values] = [new Int32Array(rows.length + 1), new Int32Array(size), new Float32Array(size)];
  const squaredLengths = new Float64Array(rows.length).fill(BIAS_FEATURE ** 2);
  const features: number[] = [];
  const columnPlusOne = new Int32Array(FEATURE_COUNT);
  let end = 0;
  rows.forEach((row, example) => {
    const weighed = weigh(table, stride, row);
    for (let index = 0; index < row.length; index++) {
      if (weighed[index] === 0) continue;
      columns[end] = (columnPlusOne[row[index]] ||= features.push(row[index])) - 1;
      squaredLengths[example] += (values[end++] = weighed[index]) ** 2;
    }
    starts[example + 1] = end;
  });
  return { starts, columns, values, squaredLengths, features };
}

/** Dual coordinate descent on the squared hinge loss (Hsieh et al. 2008), for one class against the rest. */
function separate(problem: Problem, signs: Int8Array, positiveCost: number, random: Random): [Float32Array, number] {
  const { starts, columns, values, squaredLengths } = problem;
  const weights = new Float32Array(problem.features.length);
  const duals = new Float64Array(signs.length);
  const settled = new Uint8Array(signs.length);
  const order = Int32Array.from(signs.keys());
  let bias = 0;
  for (let pass = 0; pass < PASSES; pass++) {
    shuffle(order, random);
    for (let turn = 0; turn < order.length; turn++) {
      const example = order[turn];
      if (settled[example]) continue;
      const [start, end] = [starts[example], starts[example + 1]];
      let margin = bias;
      for (let at = start; at < end; at++) margin += weights[columns[at]] * values[at];
      const softness = 1 / (2 * (signs[example] > 0 ? positiveCost : COST));
      const slope = signs[example] * margin - 1 + duals[example] * softness;
      if (pass > 0 && duals[example] === 0 && slope > SETTLED_SLOPE) settled[example] = 1;
      const change = Math.max(-duals[example], -slope / (squaredLengths[example] + softness));
      if (change === 0) continue;
      duals[example] += change;
      const step = change * signs[example];
      bias += step * BIAS_FEATURE ** 2;
      for (let at = start; at < end; at++) weights[columns[at]] += step * values[at];
    }
  }
  return [weights, bias];
}

export function trainLinear(
  rows: Int32Array[],
  classIndices: ArrayLike<number>,
  classCount: number,
  seed: number,
): LinearModel {
  const stride = classCount + 1;
  const table = new Float32Array(FEATURE_COUNT * stride);
  const classSizes = new Float64Array(classCount);
  for (let example = 0; example < rows.length; example++) classSizes[classIndices[example]]++;
  setImportance(table, rows, classIndices, classSizes);

  const problem = compact(table, stride, rows);
  const random = seededRandom(seed);
  const bias = Float32Array.from(classSizes, (size, classIndex) => {
    const signs = Int8Array.from(rows, (_, example) => (classIndices[example] === classIndex ? 1 : -1));
    const rarity = Math.sqrt(Math.max(1, rows.length / classCount / size));
    const [weights, classBias] = separate(problem, signs, COST * rarity, random);
    problem.features.forEach((feature, column) => (table[feature * stride + 1 + classIndex] = weights[column]));
    return classBias;
  });
  return { table, bias };
}

export function linearMargins({ table, bias }: LinearModel, row: Int32Array): Float32Array {
  const stride = bias.length + 1;
  const values = weigh(table, stride, row);
  return bias.map((sum, classIndex) => {
    for (let index = 0; index < row.length; index++) sum += table[row[index] * stride + 1 + classIndex] * values[index];
    return sum;
  });
}

/** Good for ranking; not calibrated. */
export function linearProbabilities(model: LinearModel, row: Int32Array): Float32Array {
  return softmax(linearMargins(model, row).map((value) => value * MARGIN_SCALE));
}
