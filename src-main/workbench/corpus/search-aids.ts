import { write } from '../../store/busy.ts';
import { extendSearchAids, hasSearchAids } from '../../store/search/aids.ts';
import type { BackgroundTask } from '../context.ts';

const TWEETS_PER_STEP = 500;

export const searchAidsTask: BackgroundTask = {
  after: ['tweets'],
  async step({ db }) {
    if (hasSearchAids(db)) return false;
    await write(db, () => extendSearchAids(db, TWEETS_PER_STEP));
    return true;
  },
};
