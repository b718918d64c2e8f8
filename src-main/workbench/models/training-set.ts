import { hash } from 'node:crypto';
import { GazelleError } from '../../contract/errors.ts';
import type { Recipe } from '../../contract/models.ts';
import type { Preset, TrainingRequest, TrainingResult } from '../../contract/training.ts';
import { readClasses } from '../../store/classes.ts';
import { activeLists } from '../../store/gazetteers/lists.ts';
import { trainingTweets, type Example, type LabelledTweet } from '../../store/models/examples.ts';
import type { Context } from '../context.ts';
import { groupAmongThemselves, type Grouping } from './grouping.ts';
import { rowsOf } from './matrix.ts';

export interface TrainingSet extends Grouping {
  at: string;
  tweets: LabelledTweet[];
  request: TrainingRequest;
}

/** The encoder chosen in the settings stands in for that of the presets which are not defined by theirs. */
export function encoderFromSettings({ session }: Context, preset: Preset): string | undefined {
  return preset === 'standard' || preset === 'best' ? (session.settings.encoder ?? undefined) : undefined;
}

/** One snapshot of the labels outside the test split, the classes and the lists. */
export async function readTrainingSet(context: Context, { preset, seed, encoder }: Recipe): Promise<TrainingSet> {
  const { db } = context;
  context.progress({ stage: 'Reading labels', done: 0 });
  const at = new Date().toISOString();
  const { tweets, classes, lists } = db.transaction(() => ({
    tweets: trainingTweets(db),
    classes: readClasses(db),
    lists: activeLists(db),
  }))();
  if (tweets.length === 0) {
    throw new GazelleError('not-enough-labels', 'There are no labels outside the test split; label some tweets first.');
  }
  const grouping = await groupAmongThemselves(tweets);
  const codes = classes.map(({ code }) => code);
  const examples = tweets.map(({ text, label, picked }, index) => ({
    text,
    classIndex: codes.indexOf(label),
    group: grouping.groups[index],
    picked: picked === 1,
  }));
  encoder ??= encoderFromSettings(context, preset);
  return { ...grouping, at, tweets, request: { examples, classes, lists, preset, seed, encoder } };
}

export function examplesOf(set: TrainingSet, { heldOut }: TrainingResult): Example[] {
  return rowsOf(heldOut, set.request.classes.length).map((row, index) => ({
    tweet: set.tweets[index].tweet,
    label: set.tweets[index].label,
    group: set.groups[index],
    straddles: set.straddles[index] === 1,
    heldOut: Number.isNaN(row[0]) ? null : row,
  }));
}

export function fileHash(file: Uint8Array): string {
  return hash('sha256', file);
}
