import type { TermList } from '../../contract/annotations.ts';
import { seededRandom } from '../../contract/random.ts';
import type { ModelCard, TrainingRequest, TrainingResult } from '../../contract/training.ts';
import { tokenize } from '../../text/tokenizer.ts';
import { downloadEncoder } from '../encoders/catalog.ts';
import { loadEncoder } from '../encoders/open-encoder.ts';
import { prepareInputs } from '../inputs.ts';
import { textFeatures } from '../linear/features.ts';
import { writeModel } from '../model-file.ts';
import { annotationWeights } from '../network.ts';
import { reachesNetworks } from '../predictor.ts';
import { recipeFor, type Recipe } from '../presets.ts';
import type { Task } from '../task.ts';
import { addPoint, assess } from './assess.ts';
import { withTuned } from './blend.ts';
import { planKey } from './cached-stage.ts';
import { readExamples, requireEnoughLabels } from './examples.ts';
import { fitNetworks, type Stage } from './fit-networks.ts';
import { fitLinearPath } from './linear-path.ts';
import type { Plan } from './plan.ts';
import { textStage } from './text-stage.ts';
import { tuningStage } from './tuning-stage.ts';

const PREPARED_AT_ONCE = 5000;
const FAMILIAR_FOLDS = 4;

function listsOf({ lists }: TrainingRequest, recipe: Recipe): TermList[] {
  const named = lists.filter(({ name }) => recipe.lists?.includes(name));
  return named.length > 0 ? named : lists;
}

/** The model is a function of the request alone: no earlier model, and nothing in `prepare`, has a part in it. */
export async function train(
  request: TrainingRequest,
  task: Task,
  recipe: Recipe = recipeFor(request.preset, request.examples.length),
): Promise<TrainingResult> {
  requireEnoughLabels(request);
  const { classes, preset, seed, layers = { annotations: true, transformer: true, graph: true } } = request;
  const source = request.encoder ?? recipe.encoder;
  if (source !== undefined) await downloadEncoder(source, { signal: task.signal, progress: task.report });
  const lists = layers.annotations ? listsOf(request, recipe) : [];
  const [encoder, examples] = await Promise.all([
    loadEncoder(source),
    readExamples(request, lists, recipe.folds, task),
  ]);
  const settled = { request, recipe, encoder, examples };
  const plan: Plan = { ...settled, layers, key: planKey(settled) };

  const rows = examples.map(({ features }) => features);
  const random = seededRandom(~seed);
  const deals = [examples.map(({ fold }) => fold), examples.map(() => Math.floor(random() * FAMILIAR_FOLDS))];
  // Before the token vectors are loaded, so that the two never need their memory at once.
  const linear = recipe.ngrams ? await fitLinearPath(plan, rows, deals, task) : undefined;

  const text = await textStage(plan, task);
  const tuning = await tuningStage(plan, text, task);
  const started = text.networks.map((weights) => ({
    ...weights,
    ...annotationWeights(lists.length, recipe.width, random),
  }));
  const inputs = text.inputs.map((input, at) => ({ ...input, matches: examples[text.chosen[at]].matches }));
  const { curve, screen } = text;
  const firstRate = recipe.listEpochs / (recipe.textEpochs + recipe.listEpochs);
  const stage: Stage = {
    inputs,
    encoder,
    recipe,
    epochs: recipe.listEpochs,
    rates: [firstRate, 0],
    title: 'Training with the gazetteers',
    random,
  };
  let fit!: ReturnType<typeof assess>;
  const networks = await fitNetworks(started, stage, task, (epoch) => {
    const logits = epoch.logits.map((row, at) => row && withTuned(row, tuning.logits[at]));
    fit = assess(plan, text, { ...epoch, logits }, linear?.heldOut);
    addPoint(curve, epoch, fit, task);
  });

  for (let start = 0; encoder && start < (request.prepare?.length ?? 0); start += PREPARED_AT_ONCE) {
    const texts = request.prepare!.slice(start, start + PREPARED_AT_ONCE).map(tokenize);
    await prepareInputs(
      texts.filter((tokens) => reachesNetworks(tokens, textFeatures(tokens), screen, classes)),
      encoder,
      task,
    );
  }

  const heldOut = new Float32Array(examples.length * classes.length).fill(NaN);
  fit.indices.forEach((index, at) => heldOut.set(fit.probabilities[at], index * classes.length));
  const card: ModelCard = {
    preset,
    seed,
    classes,
    lists: request.lists,
    layers,
    encoder: encoder && { source: encoder.source, hash: encoder.hash },
    thresholds: fit.thresholds,
    exampleCount: examples.length,
    curve,
  };
  const file = writeModel({
    card,
    usedLists: lists.map(({ name }) => name),
    networks,
    tuned: tuning.networks,
    linear: linear?.model,
    screen,
    blends: fit.blends,
  });
  return { file, card, heldOut, ...task.computed };
}
