import type { BackgroundTask } from './context.ts';
import { relearning } from './corpus/learner.ts';
import { searchAidsTask } from './corpus/search-aids.ts';
import { termIndexTask } from './gazetteers/indexing.ts';
import { leftoversTask } from './imports/clean-up.ts';
import { duplicatesTask } from './imports/duplicates.ts';

export const backgroundTasks: BackgroundTask[] = [
  relearning,
  searchAidsTask,
  termIndexTask,
  leftoversTask,
  duplicatesTask,
];
