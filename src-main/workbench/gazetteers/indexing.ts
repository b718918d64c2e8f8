import { whenFree } from '../../store/busy.ts';
import { advanceIndex, indexStatus, isIndexed } from '../../store/gazetteers/term-index.ts';
import type { BackgroundTask, Context } from '../context.ts';

/** A window stays quick between slices. A command has nobody to keep waiting, and gains from fewer commits. */
const SLICE_MILLISECONDS = { watched: 10, unwatched: 400 };

/** Completes the term index, so that hits and the list and term filters miss nothing. */
export async function catchUpIndex(context: Context): Promise<void> {
  const { db, session, signal } = context;
  if (isIndexed(db)) return;
  const milliseconds = SLICE_MILLISECONDS[session.watched ? 'watched' : 'unwatched'];
  while (await whenFree(db, () => advanceIndex(db, milliseconds))) {
    const done = Math.floor(indexStatus(db).share * 100);
    context.progress({ stage: 'Finding terms in the tweets', done, total: 100 });
    await session.turns.next();
    signal.throwIfAborted();
  }
  context.changed('gazetteers');
}

export const termIndexTask: BackgroundTask = {
  after: ['tweets', 'gazetteers'],
  step(context) {
    if (isIndexed(context.db)) return false;
    const more = advanceIndex(context.db, SLICE_MILLISECONDS.watched);
    if (!more) context.changed('gazetteers');
    return more;
  },
};
