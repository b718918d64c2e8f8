// Fits the screen, and trains the networks on the text alone.
import { GazelleError } from '../../contract/errors.ts';
import type { CurvePoint } from '../../contract/events.ts';
import { seededRandom, shuffle } from '../../contract/random.ts';
import type { TrainingExample } from '../../contract/training.ts';
import { openEncoder } from '../encoders/open-encoder.ts';
import { screenCutoff, screenScore } from '../linear/screen.ts';
import {
  linearFromWeights,
  linearToWeights,
  networksFromWeights,
  networksToWeights,
  type StoredModel,
} from '../model-file.ts';
import { networkWeights } from '../network.ts';
import type { Task } from '../task.ts';
import type { Weights } from '../weights.ts';
import { addPoint, assess } from './assess.ts';
import { cachedStage, type StageResult } from './cached-stage.ts';
import { ownFeatures } from './examples.ts';
import { fitNetworks, type FoldedInput, type Stage } from './fit-networks.ts';
import { inputScaling } from './input-scaling.ts';
import { fitLinearPath } from './linear-path.ts';
import { labelledInputs, withinTokens, type Plan, type Selection } from './plan.ts';

/** Keeps a training within 4 GB of memory. The n-gram model learns from every label. */
const MOST_NETWORK_TOKENS = 500_000;

export interface TextStage extends Selection {
  networks: Weights[];
  screen: StoredModel['screen'];
  curve: CurvePoint[];
  inputs: FoldedInput[];
}

type Facts = Selection & { cutoff?: number; curve: CurvePoint[] };

function choose({ request, examples }: Plan, passes: (index: number) => boolean): number[] {
  const wanted = [...examples.keys()].filter(
    (index) =>
      examples[index].tokenCount > 0 && (passes(index) || request.classes[examples[index].classIndex].positive),
  );
  return withinTokens(shuffle(wanted, seededRandom(request.seed)), examples, MOST_NETWORK_TOKENS);
}

async function compute(plan: Plan, task: Task): Promise<StageResult<Facts> & { inputs: FoldedInput[] }> {
  const {
    request: { classes, seed },
    recipe,
    layers,
    examples,
  } = plan;
  const linear = recipe.ngrams
    ? await fitLinearPath(plan, examples.map(ownFeatures), [examples.map(({ fold }) => fold)], task)
    : undefined;
  const scores = linear?.heldOut[0].map((margins) => screenScore(margins, classes)) ?? [];
  // Positives that an n-gram model picked say nothing of how many it would miss.
  const isFair = ({ classIndex, picked }: TrainingExample): boolean => classes[classIndex].positive && !picked;
  const fair = scores.filter((_, index) => isFair(plan.request.examples[index]));
  const cutoff = screenCutoff(fair, recipe.screenRecall.predicting);
  const reaches =
    (least?: number) =>
    (index: number): boolean =>
      least === undefined || scores[index] >= least;
  const chosen = choose(plan, reaches(screenCutoff(fair, recipe.screenRecall.training)));
  const selection = { chosen, stopped: chosen.filter((index) => !reaches(cutoff)(index)) };
  if (selection.chosen.length === 0)
    throw new GazelleError('not-enough-labels', 'The labelled tweets hold no words, only links and mentions.');
  const inputs = await labelledInputs(plan, selection.chosen, task);

  const random = seededRandom(seed);
  const encoder = openEncoder(plan.encoder);
  const encoderWeights = encoder.initialWeights(random);
  const scaling = inputScaling(inputs, encoder, encoderWeights);
  const shape = { encoderWidth: encoder.width, width: recipe.width, classCount: classes.length, layers };
  const untrained = Array.from({ length: recipe.networks }, () => ({
    ...encoder.initialWeights(random),
    ...scaling,
    ...networkWeights(shape, random),
  }));
  const curve: CurvePoint[] = [];
  const lastRate = recipe.listEpochs / (recipe.textEpochs + recipe.listEpochs);
  const stage: Stage = {
    inputs,
    encoder: plan.encoder,
    recipe,
    epochs: recipe.textEpochs,
    rates: [1, lastRate],
    title: 'Training on the text',
    random,
  };
  const networks = await fitNetworks(untrained, stage, task, (epoch) =>
    addPoint(curve, epoch, assess(plan, selection, epoch, linear?.heldOut), task),
  );
  const weights = {
    ...networksToWeights('network', networks),
    ...linearToWeights('screen.', cutoff === undefined ? undefined : linear!.model),
  };
  return { weights, facts: { ...selection, cutoff, curve }, inputs };
}

export async function textStage(plan: Plan, task: Task): Promise<TextStage> {
  let inputs: FoldedInput[] | undefined;
  const { weights, facts } = await cachedStage(
    plan,
    ['text', plan.layers.transformer, plan.layers.graph],
    task,
    async () => {
      const computed = await compute(plan, task);
      inputs = computed.inputs;
      return computed;
    },
  );
  const { cutoff, curve, ...selection } = facts;
  if (!inputs) for (const point of curve) task.report({ stage: 'Reusing earlier training', done: 0, point });
  return {
    ...selection,
    curve,
    networks: networksFromWeights('network', weights, plan.recipe.networks),
    screen: cutoff === undefined ? undefined : { model: linearFromWeights('screen.', weights)!, cutoff },
    inputs: inputs ?? (await labelledInputs(plan, selection.chosen, task)),
  };
}
