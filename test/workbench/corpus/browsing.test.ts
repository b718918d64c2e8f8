import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SEARCH_LENGTH, SORT_KEYS, type Filter } from '../../../src-main/contract/corpus.ts';
import { countShown, orderOf, pageOfIds } from '../../../src-main/store/corpus/pages.ts';
import { selectTweets } from '../../../src-main/store/filter.ts';
import { extendSearchAids } from '../../../src-main/store/search/aids.ts';
import { addPredictions, filler, found, importSeeds, seeded } from './support.ts';

const tweets = [
  {
    tweet_id: '900000000000000001',
    user_id: 'b',
    text: 'My son has spina bifida 💙',
    label: '1',
    created_at: '2019-03-01T00:00:00Z',
  },
  {
    tweet_id: '900000000000000002',
    user_id: 'a',
    text: "Down's syndrome day at the café",
    label: '3',
    created_at: '2019-01-01T00:00:00Z',
  },
  { tweet_id: '900000000000000003', user_id: 'a', text: 'bifida spina, said nobody NEAR me 100%' },
  {
    tweet_id: '900000000000000004',
    text: 'A friend runs for cleft palates 我的儿子',
    created_at: '2019-02-01T00:00:00Z',
  },
];

test('the search box understands words, phrases, prefixes, exclusions, alternatives, emoji and ids', async () => {
  const { call } = await seeded(tweets);
  const searches: Record<string, number[]> = {
    '  ': [1, 2, 3, 4],
    'SPINA bifida': [1, 3],
    'spina AND son': [1],
    '"spina bifida"': [1],
    '“spina bifida': [1],
    'palat*': [4],
    'spina -son': [3],
    '-spina -cleft': [2],
    'son OR friend': [1, 4],
    '💙 OR cafe': [1, 2],
    'down’s': [2],
    NEAR: [3],
    '%': [3],
    儿子: [4],
    'text: son': [],
    '900000000000000002': [2],
  };
  for (const [search, expected] of Object.entries(searches))
    expect(await found(call, { search }), search).toEqual(expected);
});

test('a word is found when an emoji or an invisible mark touches it', async () => {
  const texts = ['clubfoot🥰', '🙏🏽clubfoot', '#clubfoot🤍', '\u2066@clubfoot\u2069', 'clubfoot❤️', 'clubfooted'];
  const { call } = await seeded(texts.map((text) => ({ text })));
  expect(await found(call, { search: 'clubfoot' })).toEqual([1, 2, 3, 4, 5]);
  expect(await found(call, { search: '🥰' })).toEqual([1]);
});

test('any text can be searched for, up to the stated length', async () => {
  const { call, db } = await seeded(tweets);
  extendSearchAids(db, tweets.length);
  const syntax = fc.constantFrom(
    ...'"\'*-():^{}+,?% \0\ud83d'.split(''),
    ' OR ',
    ' AND ',
    ' NOT ',
    'NEAR(',
    'son',
    '💙',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: syntax, maxLength: 30, size: 'max' }));
  const agree = (search: string) =>
    void expect(orderOf(db, { filter: { search }, sort: { by: 'date', descending: false } })).toHaveLength(
      countShown(db, { search }),
    );
  await fc.assert(fc.property(text, agree), { seed: 1, numRuns: 1000 });
  for (const unit of ['a ', '! ', '-a ', '-! ', 'a OR ', '! OR ', '! OR a OR ', '"'])
    agree(unit.repeat(MAX_SEARCH_LENGTH).slice(0, MAX_SEARCH_LENGTH));
  await expect(found(call, { search: 'a'.repeat(MAX_SEARCH_LENGTH + 1) })).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});

test('each filter finds its tweets, and counts the same', async () => {
  const { call, db } = await seeded(tweets);
  await importSeeds(call, [filler(1), filler(2)]);
  await call('corpus.delete', { filter: { tweets: [6] } });
  await call('corpus.move', { filter: { tweets: [2] }, split: 'test' });
  await call('label.note', { tweet: 3, note: 'odd' });
  addPredictions(db, { 1: [0.2, 0.1, 0.7], 2: [0, 0.1, 0.9], 3: [0.5, 0.3, 0.2], 6: [1, 0, 0] });
  const filters: [Filter, number[]][] = [
    [{}, [1, 2, 3, 4, 5]],
    [{ labels: ['1', '2'] }, [1]],
    [{ status: 'unlabelled' }, [3, 4, 5]],
    [{ status: 'unlabelled', split: 'training', except: [4, 6, 77] }, [3, 5]],
    [{ status: 'noted' }, [3]],
    [{ annotator: '' }, [1, 2]],
    [{ predicted: ['1'] }, [3]],
    [{ predicted: ['1', '3'], split: 'training', except: [2, 3, 4] }, [1]],
    [{ minConfidence: 0.6, maxConfidence: 0.8 }, [1]],
    [{ disagrees: true }, [1]],
    [{ list: 'Acquaintance' }, [4]],
    [{ term: 'spina bifida' }, [1]],
    [{ author: 'a' }, [2, 3]],
    [{ author: 'a', split: 'training', search: 'spina' }, [3]],
    [{ split: 'test' }, [2]],
    [{ import: 2 }, [5]],
    [{ tweets: [] }, []],
  ];
  for (const [filter, expected] of filters) {
    expect(await found(call, filter), JSON.stringify(filter)).toEqual(expected);
    expect(await call('corpus.count', { filter }), JSON.stringify(filter)).toBe(expected.length);
  }
});

test('a test tweet gives no prediction away until it is labelled', async () => {
  const { call, db } = await seeded(tweets);
  addPredictions(db, { 3: [0.9, 0, 0.1], 4: [0.6, 0, 0.4] });
  await call('corpus.move', { filter: { tweets: [3] }, split: 'test' });
  expect(await call('corpus.tweet', { tweet: 3 })).toMatchObject({ predicted: null, confidence: null, guess: null });
  expect(await found(call, { predicted: ['1'] })).toEqual([4]);
  expect((await call('corpus.page', { sort: { by: 'positive', descending: true } }))[0].tweet).toBe(4);
  await call('label.set', { tweet: 3, class: '3' });
  expect(await found(call, { predicted: ['1'] })).toEqual([3, 4]);
});

test('many tweets of one predicted class are sorted by any prediction', async () => {
  const { db } = await seeded(tweets);
  addPredictions(db, { 1: [0.1, 0, 0.9] });
  db.exec(`
    WITH RECURSIVE n(i) AS (SELECT 5 UNION ALL SELECT i + 1 FROM n WHERE i < 21000)
    INSERT INTO tweet_rows (import, tweet_id, text) SELECT 1, i, 'x' FROM n;
    INSERT INTO predictions SELECT (SELECT id FROM models), id, iif(id % 2, '1', '3'), id * 37 % 101, id * 41 % 103, x''
    FROM tweet_rows WHERE id > 4`);
  for (const [by, column] of [
    ['confidence', 'confidence'],
    ['positive', 'positive'],
    ['predicted', 'class'],
  ] as const) {
    const expected = db.prepare(`SELECT tweet FROM predictions WHERE class = '1' ORDER BY ${column}, tweet`).pluck();
    expect([...orderOf(db, { filter: { predicted: ['1'] }, sort: { by, descending: false } })]).toEqual(expected.all());
  }
});

test('a large corpus is paged in order at any depth, with missing values last, from indexes alone', async () => {
  const { call, db, workbench } = await seeded(tweets);
  db.exec(`
    WITH RECURSIVE n(i) AS (SELECT 5 UNION ALL SELECT i + 1 FROM n WHERE i < 11000)
    INSERT INTO tweet_rows (import, tweet_id, user_id, text, deleted) SELECT 1, i, iif(i % 9, 'u' || (i * 37 % 101), NULL), 'x', i % 100 = 0 FROM n`);
  for (const descending of [false, true]) {
    const direction = descending ? 'DESC' : 'ASC';
    const expected = db
      .prepare(`SELECT id FROM tweets ORDER BY user_id ${direction} NULLS LAST, id ${direction}`)
      .pluck()
      .all();
    const view = { filter: {}, sort: { by: 'author', descending } } as const;
    const paged = Array.from({ length: 12 }, (_, page) => pageOfIds(db, { ...view, offset: page * 1000, limit: 1000 }));
    expect(paged.flat()).toEqual(expected);
    expect([...orderOf(db, view)]).toEqual(expected);
  }
  for (const by of SORT_KEYS)
    expect(orderOf(db, { filter: {}, sort: { by, descending: true } })).toHaveLength(countShown(db, {}));

  for (const filter of [
    {},
    { search: 'son' },
    { status: 'unlabelled' },
    { predicted: ['1'] },
    { predicted: ['1'], minConfidence: 0.8 },
    { import: 1 },
  ] as Filter[]) {
    const { sql, values } = selectTweets(db, filter);
    const plan = db.prepare(`EXPLAIN QUERY PLAN ${sql} ORDER BY s.id`).all(values) as { detail: string }[];
    expect(
      plan.filter(({ detail }) => /^SCAN tweet_rows$|TEMP B-TREE FOR ORDER/.test(detail)),
      JSON.stringify(filter),
    ).toEqual([]);
  }

  workbench.watch();
  const deepest = async () =>
    (await call('corpus.page', { filter: { status: 'unlabelled' }, offset: 5000, limit: 1 }))[0].tweet;
  const before = await deepest();
  await call('label.set', { tweet: 3, class: '3' });
  expect(await deepest()).toBe(before + 1);
});
