import { setImmediate } from 'node:timers/promises';
import { write } from '../../store/busy.ts';
import { readModelFile, requireModel, type StoredModel } from '../../store/models/models.ts';
import {
  countUnpredicted,
  insertPredictions,
  lastTweetId,
  unpredictedTweets,
  type IdRange,
} from '../../store/models/predictions.ts';
import type { Db } from '../../store/project-file.ts';
import type { ModelSource } from '../../worker/protocol.ts';
import type { Context } from '../context.ts';
import { rowsOf } from './matrix.ts';

const IDS_AT_ONCE = 20_000;
/** Enough for the worker to sort into even batches, and few enough to store without holding up a key press. */
const TWEETS_AT_ONCE = 1024;
const MS_BETWEEN_REFRESHES = 5000;

const turns = new WeakMap<Db, Promise<unknown>>();

export function sourceOf(db: Db, { id, hash }: StoredModel): ModelSource {
  return { key: hash, read: () => readModelFile(db, id) };
}

/** All row ids, in slices, with a pause for other work after each. */
export async function* idRanges({ db, signal }: Context, after: number = 0): AsyncGenerator<IdRange> {
  for (const last = lastTweetId(db); after < last; after += IDS_AT_ONCE) {
    yield { after, through: after + IDS_AT_ONCE };
    await setImmediate();
    signal.throwIfAborted();
  }
}

export async function countMissing(context: Context, model: number, split?: 'test'): Promise<number> {
  const { db } = context;
  let count = 0;
  for await (const range of idRanges(context)) count += countUnpredicted(db, model, range, split);
  return count;
}

/** Predicts what a model (by default the active one) has not, and says how many. Each chunk is kept as it is done. */
export async function predictMissing(
  context: Context,
  { model: id, split }: { model?: number; split?: 'test' } = {},
): Promise<number> {
  const { db, worker, signal } = context;
  const model = requireModel(db, id);
  const total = await countMissing(context, model.id, split);
  if (total === 0) return 0;

  let done = 0;
  let refreshed = performance.now();
  const predictChunk = async (range: IdRange): Promise<number | undefined> => {
    signal.throwIfAborted();
    const tweets = unpredictedTweets(db, model.id, range, TWEETS_AT_ONCE, split);
    if (tweets.length === 0) return undefined;
    context.progress({ stage: 'Predicting tweets', done: Math.min(done, total), total });
    const texts = tweets.map(({ text }) => text);
    const matrix = await worker.predict(sourceOf(db, model), texts, { signal });
    const ids = tweets.map(({ tweet }) => tweet);
    await write(db, () => insertPredictions(db, model, ids, rowsOf(matrix, model.card.classes.length)));
    done += tweets.length;
    return tweets.at(-1)!.tweet;
  };

  try {
    for await (const { after, through } of idRanges(context)) {
      let last: number | undefined = after;
      while (last !== undefined) {
        const range: IdRange = { after: last, through };
        last = await inTurn(db, () => predictChunk(range));
        if (performance.now() - refreshed < MS_BETWEEN_REFRESHES) continue;
        refreshed = performance.now();
        context.changed('predictions');
      }
    }
  } finally {
    if (done > 0) context.changed('predictions', 'queue');
  }
  return done;
}

/** Callers take turns by the chunk, so that two of them never predict the same tweets. */
function inTurn<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  const turn = (turns.get(db) ?? Promise.resolve()).then(work, work);
  turns.set(db, turn);
  return turn;
}
