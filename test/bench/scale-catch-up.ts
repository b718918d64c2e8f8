// `node scale-catch-up.ts PROJECT`: what an open window does after an import, while she labels.
import { setTimeout as sleep } from 'node:timers/promises';
import { lastGrouped, lastTweet } from '../../src-main/store/imports/duplicates.ts';
import { openReader } from '../../src-main/store/project-file.ts';
import { hasSearchAids } from '../../src-main/store/search/aids.ts';
import { withOpen } from './scale-project.ts';
import { secondsOf } from './support.ts';

const BETWEEN_KEYS_MS = 250;
const [path] = process.argv.slice(2);

await withOpen(path, async (call, workbench) => {
  const db = openReader(path);
  const presses = [];
  const press = async () => {
    // The pause is timed too: a key arrives from outside, and waits for whatever holds the thread.
    await sleep(BETWEEN_KEYS_MS);
    await call('label.set', { tweet: 1, class: String(1 + (presses.length % 3)) });
    await call('queue.next', { queue: { kind: 'random' } });
  };
  await call('corpus.page', {});
  workbench.watch();
  const seconds = await secondsOf(async () => {
    while (!(await call('gazetteers.indexStatus')).complete || lastGrouped(db) < lastTweet(db) || !hasSearchAids(db))
      presses.push(1000 * (await secondsOf(press)) - BETWEEN_KEYS_MS);
  });
  db.close();
  const slow = Math.round(presses.sort((a, b) => a - b)[Math.floor(0.95 * presses.length)]);
  const peak = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  console.log(
    `Finding terms and duplicates, and building the search aids: ${seconds.toFixed(1)} s; key press meanwhile ${slow} ms; peak ${peak} MB`,
  );
});
