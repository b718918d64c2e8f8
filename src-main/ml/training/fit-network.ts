import { seededRandom, type Random } from '../../contract/random.ts';
import { lengthOf, makeBatch, shuffledBatches, type NetworkInput } from '../batch.ts';
import type { TokenEncoder } from '../encoders/encoder.ts';
import { openEncoder, type LoadedEncoder } from '../encoders/open-encoder.ts';
import { classify, standardised } from '../network.ts';
import type { Recipe, Schedule } from '../presets.ts';
import { scoreInputs } from '../scoring.ts';
import type { Task } from '../task.ts';
import { Adam } from '../tensors/adam.ts';
import { dropout } from '../tensors/dropout.ts';
import { crossEntropy } from '../tensors/operations.ts';
import type { Weights } from '../weights.ts';

export interface LabelledInput extends NetworkInput {
  classIndex: number;
}

interface Course extends Schedule {
  weights: Weights;
  encoder?: LoadedEncoder;
  learned: LabelledInput[];
  heldOut: NetworkInput[];
  seed: number;
}

/** How much of the course is done, and after each epoch, how it went. `logits` are of the held-out inputs. */
export interface Advance {
  share: number;
  epoch?: { loss: number; logits: Float32Array[] };
}

const WARM_UP_STEPS = 30;
const STEPS_BETWEEN_REPORTS = 8;
/** The relations' matrices hold most of the weights and overfit first, so they learn at this share of the rate. */
const ARC_RATE = 0.1;
/** A small project gets smaller batches, and passes over its labels several times an epoch. */
const [LEAST_STEPS, MOST_PASSES, LEAST_BATCH] = [60, 4, 16];

export function trainingStep(
  optimizer: Adam,
  inputs: LabelledInput[],
  { encoder, recipe, random }: { encoder: TokenEncoder; recipe: Recipe; random: Random },
  rate: number,
): number {
  const drop = dropout(recipe.dropout, random);
  return optimizer.step((weights) => {
    const batch = makeBatch(inputs, Math.max(...inputs.map(lengthOf)), {
      words: recipe.hiddenWords,
      matches: recipe.hiddenMatches,
      random,
    });
    const vectors = standardised(encoder.vectors(batch.encodings, batch.length, weights, drop), weights);
    return crossEntropy(
      classify(vectors, batch, weights, drop).logits,
      Int32Array.from(inputs, (input) => input.classIndex),
    );
  }, rate);
}

export async function fitNetwork(course: Course, task: Task, report: (advance: Advance) => void): Promise<Weights> {
  const { recipe, epochs, rates } = course;
  const [encoder, random] = [openEncoder(course.encoder), seededRandom(course.seed)];
  const optimizer = new Adam(course.weights, (name) =>
    name === 'annotations' ? recipe.annotationRate : name.startsWith('graph.arcs.') ? ARC_RATE : 1,
  );
  try {
    for (let epoch = 0, steps = 0; epoch < epochs; epoch++) {
      const batches = epochBatches(course.learned, recipe, random);
      let loss = 0;
      for (const [index, batch] of batches.entries()) {
        const share = (epoch + index / batches.length) / epochs;
        const rate = Math.min(1, ++steps / WARM_UP_STEPS) * (rates[0] + (rates[1] - rates[0]) * share);
        loss +=
          trainingStep(optimizer, batch, { encoder, recipe, random }, recipe.learningRate * rate) / batches.length;
        if (steps % STEPS_BETWEEN_REPORTS === 0) report({ share });
        await task.pause();
      }
      const scores = await scoreInputs(course.heldOut, encoder, () => [optimizer.read()], task);
      report({ share: (epoch + 1) / epochs, epoch: { loss, logits: scores.map(({ logits }) => logits) } });
    }
    return optimizer.weights();
  } finally {
    optimizer.dispose();
  }
}

function epochBatches(inputs: LabelledInput[], recipe: Recipe, random: Random): LabelledInput[][] {
  let size = recipe.batchSize;
  while (size > LEAST_BATCH && inputs.length < LEAST_STEPS * size) size /= 2;
  const passes = Math.min(MOST_PASSES, Math.max(1, Math.round((LEAST_STEPS * size) / inputs.length)));
  return Array.from({ length: passes }, () => shuffledBatches(inputs, size, random)).flat();
}
