import type { Preset } from '../contract/training.ts';

export const ROBERTA = 'FacebookAI/roberta-base';
export const ROBERTA_LARGE = 'FacebookAI/roberta-large';
export const ELMO = 'elmo';

export interface Recipe {
  /** Absent for the built-in subword encoder. */
  encoder?: string;
  width: number;
  /** The labels are dealt into `folds`; each of `networks` networks learns from all but one of them. */
  folds: number;
  networks: number;
  /** How many more networks fine-tune the encoder's top blocks. They hold out the first folds. */
  tunedNetworks: number;
  /** Epochs without gazetteers come first and are cached, so that a gazetteer edit repeats only the others. */
  textEpochs: number;
  listEpochs: number;
  batchSize: number;
  /** At its peak: it rises, then falls to zero. */
  learningRate: number;
  /** A multiple of the rate, for the annotation matrix, which starts late. */
  annotationRate: number;
  dropout: number;
  hiddenWords: number;
  hiddenMatches: number;
  /** Whether a linear n-gram model is blended in. */
  ngrams: boolean;
  /**
   * The shares of positives that the n-gram screen must pass on to the networks, which gain from seeing more negatives
   * than they will have to score. At 1 there is no screen.
   */
  screenRecall: { training: number; predicting: number };
  /** Where the project has any of these lists, the others are left out. */
  lists?: string[];
  /** On two cores, with nothing cached. */
  secondsPerExample: number;
}

export interface Schedule {
  recipe: Recipe;
  epochs: number;
  /** The learning rate's share of its peak, at the start and the end. */
  rates: [number, number];
}

const STANDARD: Recipe = {
  encoder: ROBERTA,
  width: 128,
  folds: 4,
  networks: 4,
  tunedNetworks: 0,
  textEpochs: 4,
  listEpochs: 1,
  batchSize: 32,
  learningRate: 8e-4,
  annotationRate: 30,
  dropout: 0.25,
  hiddenWords: 0.1,
  hiddenMatches: 0.5,
  ngrams: true,
  screenRecall: { training: 0.98, predicting: 0.94 },
  secondsPerExample: 0.007,
};

export const RECIPES: Record<Preset, Recipe> = {
  quick: {
    ...STANDARD,
    encoder: undefined,
    width: 64,
    textEpochs: 0,
    listEpochs: 2,
    learningRate: 2e-3,
    hiddenWords: 0.2,
    screenRecall: { training: 0.9, predicting: 0.9 },
    secondsPerExample: 0.001,
  },
  standard: STANDARD,
  best: {
    ...STANDARD,
    encoder: ROBERTA_LARGE,
    folds: 8,
    networks: 8,
    tunedNetworks: 2,
    textEpochs: 5,
    listEpochs: 2,
    dropout: 0.3,
    screenRecall: { training: 0.98, predicting: 0.98 },
    secondsPerExample: 0.13,
  },
  paper: {
    ...STANDARD,
    encoder: ELMO,
    width: 1024,
    folds: 10,
    networks: 1,
    textEpochs: 0,
    listEpochs: 7,
    learningRate: 5e-4,
    batchSize: 128,
    annotationRate: 1,
    dropout: 0.1,
    hiddenWords: 0,
    hiddenMatches: 0,
    ngrams: false,
    screenRecall: { training: 1, predicting: 1 },
    lists: ['BirthDef', 'PregComp', 'FamilyRel', 'Acquaintance'],
    secondsPerExample: 0.05,
  },
};

export const TUNING: Schedule = {
  recipe: { ...STANDARD, batchSize: 16, learningRate: 4e-4, dropout: 0.1, hiddenWords: 0 },
  epochs: 3,
  rates: [1, 0],
};

const SMALL_PROJECT = 2500;

/** A small project can afford more networks, each of which then misses fewer of its labels. It has too few to tune on. */
const SMALL_RECIPES: Partial<Record<Preset, Recipe>> = {
  standard: { ...STANDARD, folds: 8, networks: 8, secondsPerExample: 0.014 },
  best: { ...RECIPES.best, tunedNetworks: 0, secondsPerExample: 0.05 },
};

export function recipeFor(preset: Preset, exampleCount: number): Recipe {
  return (exampleCount < SMALL_PROJECT && SMALL_RECIPES[preset]) || RECIPES[preset];
}

/** A rough guide for a first training. Small projects take more epochs, so they cost as much as this many labels. */
export function estimateSeconds(preset: Preset, exampleCount: number): number {
  const { secondsPerExample } = recipeFor(preset, exampleCount);
  return Math.ceil(3 + secondsPerExample * Math.max(exampleCount, Math.min(4 * exampleCount, 2000)));
}
