// Prints the seconds of an epoch as the peer measures them: the median of 40 random length-sorted batches of 32, times
// the number of batches. A program of its own, since TensorFlow's thread count is fixed once it has loaded.
import { seededRandom, shuffle } from '../../src-main/contract/random.ts';
import { toBfloat16 } from '../../src-main/ml/bfloat16.ts';
import { loadVectors } from '../../src-main/ml/encoders/stored-vectors.ts';
import { annotationWeights, networkWeights } from '../../src-main/ml/network.ts';
import { RECIPES } from '../../src-main/ml/presets.ts';
import { Adam } from '../../src-main/ml/tensors/adam.ts';
import { trainingStep } from '../../src-main/ml/training/fit-network.ts';
import { filled, uniform } from '../../src-main/ml/weights.ts';
import { parse } from '../../src-main/syntax/parser.ts';
import { tokenize } from '../../src-main/text/tokenizer.ts';
import { labelledRows, secondsOf } from './support.ts';

const [width, random, rows] = [Number(process.argv[2]), seededRandom(1), await labelledRows()];
const parses = rows.map(({ text }) => parse(tokenize(text))).filter(({ heads }) => heads.length > 0);
parses.sort((a, b) => a.heads.length - b.heads.length);
const batches = [...Map.groupBy(parses, (_, index) => index >> 5).values()];
const layers = { annotations: true, transformer: true, graph: true };
const optimizer = new Adam({
  'fixed.shift': filled([width], 0),
  'fixed.scale': filled([width], 1),
  ...annotationWeights(4, width, random),
  ...networkWeights({ encoderWidth: width, width, classCount: 3, layers }, random),
});
const stage = {
  encoder: { vectors: (encodings, length) => loadVectors(encodings, length, width) },
  recipe: RECIPES.paper,
  random,
};
const seconds = [];
for (const batch of shuffle([...batches], random).slice(0, 45)) {
  const matches = [{ list: 0, first: 0, last: 0 }];
  const inputs = batch.map((each) => ({
    parse: each,
    encoding: toBfloat16(uniform([each.heads.length, width], 1, random).values),
    matches,
    classIndex: 0,
  }));
  seconds.push(await secondsOf(() => trainingStep(optimizer, inputs, stage, 5e-4)));
}
console.log(JSON.stringify({ seconds: seconds.slice(5).sort((a, b) => a - b)[20] * batches.length }));
