import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectTweets } from '../../src-main/store/filter.ts';
import { extendSearchAids, hasSearchAids } from '../../src-main/store/search/aids.ts';
import { column } from '../../src-main/store/sql.ts';
import { found, importSeeds, seeded } from '../workbench/corpus/support.ts';

const WORDS = ['a', 'an', 'And', 'ápice', 'Éa', 'son', 'so', 'x', '2', '20', 'ёж', 'Ежи', 'İz', 'ßa', '한국', 'ª'];
const LITERALS = [
  '💙',
  '❤',
  '\ufe0f',
  '👨\u200d👧',
  '🏽',
  '儿',
  '子',
  'の',
  'ลู',
  'ก',
  ':',
  ')',
  '%',
  '’',
  '\ufffd',
  '×',
];
const pieces = (from: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...from), minLength: 1, maxLength });
const texts = await fc.sample(pieces([...WORDS, ...LITERALS, ...Array(12).fill(' ')], 14), { seed: 1, numRuns: 400 });

const term = fc.oneof(
  pieces(WORDS, 1),
  pieces(WORDS, 1).map((word) => `${word}*`),
  pieces(LITERALS, 2),
  pieces([...WORDS, ...LITERALS, ' '], 3).map((phrase) => `"${phrase}"`),
);
const searches = await fc.sample(
  fc
    .array(fc.tuple(fc.constantFrom(' ', ' ', ' -', ' OR '), term), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.flat().join('').replace(/^ OR /, '')),
  { seed: 2, numRuns: 800 },
);

test('a search finds the same tweets before, while and after its aids are built', async () => {
  const { db } = await seeded(texts.map((text, at) => ({ text, tweet_id: `t${at}` })));
  const results = () =>
    searches.map((search) => [search, column<number>(db, selectTweets(db, { search })).sort((a, b) => a - b)] as const);
  const scanned = results();
  expect(scanned.filter(([, tweets]) => tweets.length > 0).length).toBeGreaterThan(400);
  for (const isComplete of [false, true]) {
    extendSearchAids(db, 200);
    expect(hasSearchAids(db)).toBe(isComplete);
    expect(results()).toEqual(scanned);
  }
});

test('a window builds the aids, and they follow later and removed imports', async () => {
  const { call, db, workbench } = await seeded(['an 💙']);
  workbench.watch();
  await importSeeds(call, ['a 💙💙', 'neither']);
  await expect.poll(() => hasSearchAids(db)).toBe(true);
  for (const search of ['a*', '💙']) expect(await found(call, { search })).toEqual([1, 2]);

  await call('imports.remove', { id: 1 });
  await expect.poll(() => db.prepare('SELECT count(*) FROM tweet_rows').pluck().get()).toBe(2);
  for (const search of ['a*', '💙']) expect(await call('corpus.count', { filter: { search } })).toBe(1);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
});

test('an indexed search reads no texts, and seeks by one list of ids at a time', async () => {
  const { db } = await seeded(['a 💙']);
  extendSearchAids(db, 1);
  for (const search of ['💙', 'a*', '💙 the a*', '儿子 OR son', '-💙']) {
    const { sql, values } = selectTweets(db, { search });
    const plan = db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(values) as { detail: string }[];
    const slow = /^SCAN tweet_rows$|tweet_rows USING INTEGER PRIMARY KEY|id=\? AND rowid=\?/;
    expect(
      plan.filter(({ detail }) => slow.test(detail)),
      search,
    ).toEqual([]);
  }
});
