import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countShown, pageOfIds } from '../../src-main/store/corpus/pages.ts';
import { extendSearchAids } from '../../src-main/store/search/aids.ts';
import { addPredictions, seeded } from '../workbench/corpus/support.ts';

/** Enough for a count to merge long lists instead of looking each tweet up. */
const SIZE = 110_000;

/** Each choice is a part of a filter, and the ids that pass it. */
const CHOICES = {
  search: [
    ['most', (id) => id % 9],
    ['-most', (id) => id % 9 === 0],
    ['-💙 -"third one"', (id) => id % 5 && id % 3],
    ['"third one" mo*', (id) => id % 3 === 0 && id % 9],
    ['💙 OR third -most', (id) => (id % 5 === 0 || id % 3 === 0) && id % 9 === 0],
  ],
  list: [['BirthDef', (id) => id % 7]],
  predicted: [
    [['3'], (id) => id % 11],
    [['1', '2'], (id) => id % 11 === 0],
  ],
  minConfidence: [[0.5, (id) => id % 13 >= 7]],
  author: [['u1', (id) => id % 17 === 1]],
  status: [['unlabelled', (id) => id % 19]],
};

test('filters combine, count and page as their parts say', async () => {
  const { db } = await seeded(['gone']);
  addPredictions(db, {});
  db.exec(`
    UPDATE tweet_rows SET deleted = 1;
    WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${SIZE})
    INSERT INTO tweet_rows (import, tweet_id, user_id, deleted, text)
    SELECT 1, i, 'u' || (i % 17), i % 100 = 1, iif(i % 9, 'most', '') || iif(i % 3, ' one', ' third one') || iif(i % 5, '', ' 💙') FROM n;
    INSERT INTO tweet_search (tweet_search) VALUES ('rebuild');
    INSERT INTO list_hits SELECT (SELECT id FROM term_lists WHERE name = 'BirthDef'), id FROM tweet_rows WHERE id % 7;
    INSERT INTO predictions SELECT 1, id, iif(id % 11, '3', '1'), id % 13 / 13.0, 0, x'' FROM tweet_rows;
    INSERT INTO verdicts (tweet, class) SELECT id, '1' FROM tweet_rows WHERE id % 19 = 0`);
  db.transaction(extendSearchAids)(db, SIZE);
  const visible = Array.from({ length: SIZE }, (_, at) => at + 1).filter((id) => id % 100 !== 1);

  const parts = Object.entries(CHOICES).map(([name, choices]) => [name, fc.constantFrom(...choices)]);
  await fc.assert(
    fc.property(fc.record(Object.fromEntries(parts), { requiredKeys: [] }), fc.boolean(), (chosen, descending) => {
      const filter = Object.fromEntries(Object.entries(chosen).map(([name, [value]]) => [name, value]));
      const tests = Object.values(chosen).map(([, passes]) => passes);
      const expected = visible.filter((id) => tests.every((passes) => passes(id)));
      if (descending) expected.reverse();
      expect(countShown(db, filter)).toBe(expected.length);
      const sort = { by: 'imported', descending } as const;
      expect(pageOfIds(db, { filter, sort, offset: 5, limit: 20 })).toEqual(expected.slice(5, 25));
    }),
    {
      seed: 1,
      numRuns: 100,
      examples: [
        [{ list: CHOICES.list[0], predicted: CHOICES.predicted[0] }, false],
        [{ search: CHOICES.search[0], list: CHOICES.list[0] }, true],
        [{ search: CHOICES.search[2] }, true],
      ],
    },
  );
});
