import type { LabelClass } from '../contract/classes.ts';
import type { Explanation } from '../contract/training.ts';
import type { Matcher } from '../gazetteer/matcher.ts';
import { RELATIONS, TAGS } from '../syntax/labels.ts';
import { parse } from '../syntax/parser.ts';
import type { Token } from '../text/token.ts';
import { tokenize } from '../text/tokenizer.ts';
import type { ListMatch } from './batch.ts';
import { openEncoder } from './encoders/open-encoder.ts';
import { prepareInputs, TOKEN_LIMIT } from './inputs.ts';
import { joinFeatures, listFeatures, textFeatures } from './linear/features.ts';
import { linearMargins } from './linear/linear-model.ts';
import { screenScore } from './linear/screen.ts';
import { matcherOf } from './matchers.ts';
import type { StoredModel } from './model-file.ts';
import type { OpenModel } from './prediction.ts';
import { Recent } from './recent.ts';
import { tf } from './runtime.ts';
import { scoreInputs, type NetworkScores } from './scoring.ts';
import type { Task } from './task.ts';
import { toTensors, type Tensors } from './tensors/tensors.ts';
import { withTuned } from './training/blend.ts';
import { calibrated } from './training/held-out.ts';

interface Reading {
  tokens: Token[];
  matches: ListMatch[];
}

export function reachesNetworks(
  tokens: Token[],
  features: Int32Array,
  screen: StoredModel['screen'],
  classes: LabelClass[],
): boolean {
  return tokens.length > 0 && (!screen || screenScore(linearMargins(screen.model, features), classes) >= screen.cutoff);
}

/** A trained model at work on one thread. */
class Predictor {
  private readonly model: OpenModel;
  private readonly networks: Tensors[];
  private readonly tuned: Tensors[];
  private readonly matcher: Matcher;

  constructor(model: OpenModel) {
    this.model = model;
    this.networks = model.networks.map(toTensors);
    this.tuned = model.tuned.map(toTensors);
    this.matcher = matcherOf(model.lists);
  }

  predict(texts: string[], task: Task): Promise<Float32Array[]> {
    const readings = texts.map(tokenize).map((tokens) => ({ tokens, matches: this.matcher.match(tokens) }));
    return this.probabilities(readings, task);
  }

  async explain(text: string, task: Task): Promise<Explanation> {
    const tokens = tokenize(text);
    const matches = this.matcher.match(tokens);
    const variants = [matches, ...matches.map((left) => matches.filter((match) => match !== left))];
    const [probabilities, ...without] = await this.probabilities(
      variants.map((kept) => ({ tokens, matches: kept })),
      task,
    );
    const [scores] = await this.networkScores(tokens.length > 0 ? [{ tokens, matches }] : [], task);
    const read = tokens.slice(0, TOKEN_LIMIT);
    const { tags, heads, relations } = parse(read);
    return {
      probabilities: [...probabilities],
      tokens: read.map(({ text, start, end }, index) => ({
        text,
        start,
        end,
        tag: TAGS[tags[index]],
        head: heads[index],
        relation: RELATIONS[relations[index]],
        attention: scores.attention[index],
      })),
      matches: matches.map(({ list, term, first, last }, index) => ({
        list: this.matcher.names[list],
        term,
        start: tokens[first].start,
        end: tokens[last].end,
        probabilitiesWithout: [...without[index]],
      })),
    };
  }

  dispose(): void {
    tf.dispose([this.networks, this.tuned]);
  }

  private async probabilities(readings: Reading[], task: Task): Promise<Float32Array[]> {
    const { classes, linear, screen, blends } = this.model;
    const passed: Reading[] = [];
    const margins = readings.map((reading) => {
      const features = textFeatures(reading.tokens);
      if (reachesNetworks(reading.tokens, features, screen, classes)) passed.push(reading);
      return linear && linearMargins(linear, joinFeatures(features, listFeatures(reading.tokens, reading.matches)));
    });
    const scores = await this.networkScores(passed, task);
    const tuned = this.tuned.length > 0 ? await this.networkScores(passed, task, true) : [];
    const logits = new Map(passed.map((reading, at) => [reading, withTuned(scores[at].logits, tuned[at]?.logits)]));
    return readings.map((reading, index) =>
      calibrated(blends, { logits: logits.get(reading), margins: margins[index] }),
    );
  }

  private async networkScores(readings: Reading[], task: Task, tuned: boolean = false): Promise<NetworkScores[]> {
    const encoder = this.model.encoder && { ...this.model.encoder, tuned };
    const prepared = await prepareInputs(
      readings.map(({ tokens }) => tokens),
      encoder,
      task,
    );
    return scoreInputs(
      prepared.map((input, index) => ({ ...input, matches: readings[index].matches })),
      openEncoder(encoder),
      () => (tuned ? this.tuned : this.networks),
      task,
    );
  }
}

/** Two, so that comparing a model with the one before it loads each once. */
export const MODELS_KEPT = 2;
const predictors = new Recent<Predictor>(MODELS_KEPT);
const predictorOf = (model: OpenModel): Predictor => predictors.use(model.key, () => new Predictor(model));

export function predictTexts(
  { model, texts }: { model: OpenModel; texts: string[] },
  task: Task,
): Promise<Float32Array[]> {
  return predictorOf(model).predict(texts, task);
}

export function explainText({ model, text }: { model: OpenModel; text: string }, task: Task): Promise<Explanation> {
  return predictorOf(model).explain(text, task);
}

export function releasePredictors(): void {
  for (const predictor of predictors.trim()) predictor.dispose();
}
