import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shippedPath } from '../../../src-main/locations.ts';
import { dataTest } from '../../support/data.ts';
import { scratchProject } from '../../support/project.ts';
import { scratchFile } from '../../support/scratch.ts';
import { csvFile, exportedRows, importRows, inventedRows, type Row } from '../../support/tables.ts';

const fixture = (name: string) => shippedPath('test', 'fixtures', 'imports', name);
const EXPECTED: Record<string, Row> = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));
const [A, B, C] = inventedRows(3);
const column = (rows: Row[], name: string) => rows.map((row) => row[name]);

test.each(Object.keys(EXPECTED))('%s, once and again', async (name) => {
  const { call } = await scratchProject();
  const { tweets, rejected } = EXPECTED[name];
  const read = tweets.length + rejected;
  const paths = [fixture(name)];
  expect(await call('imports.run', { paths })).toMatchObject({
    read,
    added: tweets.length,
    alreadyPresent: 0,
    rejected,
  });
  expect(await call('imports.run', { paths })).toMatchObject({
    read,
    added: 0,
    alreadyPresent: tweets.length,
    labelsAdded: 0,
  });
  expect(
    (await exportedRows(call)).map(({ tweet_id, text, label }) => ({ tweet_id, text, label: label ?? '' })),
  ).toEqual(tweets);
});

test('the report names the line and the reason', async () => {
  const { call } = await scratchProject();
  const long = csvFile([{ text: 'x'.repeat(100_001) }]);
  const { notices } = await call('imports.run', {
    paths: [fixture('stray-label.csv'), fixture('missing-text.csv'), long],
  });
  expect(notices).toEqual(
    expect.arrayContaining([
      { kind: 'unknown-label', file: 'stray-label.csv', line: 3, detail: expect.stringContaining('"9"') },
      { kind: 'no-text', file: 'missing-text.csv', line: 3, detail: 'Tweet 62 has no text.' },
      { kind: 'too-long', file: 'tweets.csv', line: 2, detail: expect.stringContaining('100,000') },
    ]),
  );
});

test('text that was read in the wrong encoding is reported', async () => {
  const { call } = await scratchProject();
  const paths = [scratchFile('a.csv', 'id,text\n1,she’s home\n2,plain\n3,👶\n4,café\n')];
  const { notices } = await call('imports.run', { paths, encoding: 'windows-1252' });
  expect(notices).toMatchObject([2, 4, 5].map((line) => ({ kind: 'garbled-text', line })));
});

dataTest('the shared task’s files lose no row', 'smm4h2020-task5', async (folder) => {
  const { call } = await scratchProject();
  const run = (part: string, split?: 'test') => call('imports.run', { paths: [`${folder}/task5_${part}.tsv`], split });
  expect(await run('training')).toMatchObject({ read: 14_717, added: 14_708, rejected: 0, labelsAdded: 14_708 });
  expect(await run('validation', 'test')).toMatchObject({ read: 3680, alreadyPresent: 6, movedToTest: 3680 });
  expect(await run('test')).toMatchObject({ read: 4602, rejected: 0, labelsAdded: 0 });
  const rows = await exportedRows(call);
  const ids = ['training', 'validation', 'test'].flatMap(
    (part) => readFileSync(`${folder}/task5_${part}.tsv`, 'latin1').match(/^\d+/gm) ?? [],
  );
  expect(column(rows, 'tweet_id').join()).toBe([...new Set(ids)].join());
  expect(rows.slice(0, 14_708).some(({ text }) => text.includes('’s'))).toBe(true);
  expect(rows.filter(({ text }) => /[\x92\t]|â€™/.test(text)).length).toBeLessThan(5);
});

describe('ids', () => {
  test.each(['1.23457E+18', '1234567890123450000'])(
    'rows that share the ruined id %s are all kept, once',
    async (tweet_id) => {
      const { call } = await scratchProject();
      const rows = [...inventedRows(30), A].map(({ text }) => ({ tweet_id, text }));
      expect(await importRows(call, rows)).toMatchObject({ added: 31, noticeCounts: { 'ruined-id': 31 } });
      expect(await importRows(call, rows)).toMatchObject({ added: 0, alreadyPresent: 31 });
      expect(await exportedRows(call)).toMatchObject(rows);
    },
  );

  test('a ruined author id makes nobody the author', async () => {
    const { call } = await scratchProject();
    await importRows(call, [{ ...A, user_id: '7.9678E+17' }]);
    expect(await exportedRows(call)).toMatchObject([{ user_id: null, imported_user_id: '7.9678E+17' }]);
  });

  test('rows without one get the same ids in any project and order', async () => {
    const [one, other] = [await scratchProject(), await scratchProject()];
    await importRows(one.call, [{ text: 'a' }, { text: 'café' }, { text: 'a' }]);
    await importRows(other.call, [{ text: 'café'.normalize('NFD') }, { text: 'a' }, { text: 'a' }]);
    const ids = column(await exportedRows(one.call), 'tweet_id');
    expect(new Set(ids).size).toBe(3);
    expect(column(await exportedRows(other.call), 'tweet_id')).toEqual([ids[1], ids[0], ids[2]]);
  });

  test('one id with two texts is two tweets, within a file and across files', async () => {
    const { call } = await scratchProject();
    const rows = [A, B, C].map(({ text }, index) => ({ tweet_id: '1', text, label: `${index + 1}` }));
    expect(await importRows(call, rows.slice(0, 2))).toMatchObject({ added: 2, noticeCounts: { 'text-conflict': 1 } });
    expect(await importRows(call, rows.slice(1))).toMatchObject({ added: 1, noticeCounts: { 'text-conflict': 1 } });
    expect(await exportedRows(call)).toMatchObject(rows);
    expect(await importRows(call, [{ tweet_id: '1', label: '1' }]).catch((error) => error.message)).toContain(
      'no column named like text',
    );
  });
});

describe('labels', () => {
  test('a colleague’s attach under her name, by id alone or with a text that a spreadsheet spoiled', async () => {
    const { call } = await scratchProject();
    await importRows(call, [{ ...A, text: `👶 ${A.text}`, label: '1' }, { ...B, label: '1' }, C], { annotator: 'Ana' });
    const spoiled = [
      { ...A, text: `?? ${A.text}`, label: '1' },
      { ...C, text: '#NAME?', label: '3' },
    ];
    expect(await importRows(call, spoiled, { annotator: 'Bo' })).toMatchObject({ added: 0, labelsAdded: 2 });
    const byId = [
      { tweet_id: B.tweet_id, label: '2' },
      { tweet_id: '99', label: '2' },
    ];
    expect(await importRows(call, byId, { annotator: 'Bo' })).toMatchObject({ alreadyPresent: 1, rejected: 1 });
    expect(await exportedRows(call)).toMatchObject([
      { text: `👶 ${A.text}`, label: '1', 'label:Ana': '1', 'label:Bo': '1' },
      { label: null, 'label:Ana': '1', 'label:Bo': '2' },
      { label: '3', 'label:Bo': '3' },
    ]);
  });

  test.each([undefined, 'Ana'])('two from one source (%s) become a disagreement, once', async (annotator) => {
    const { call } = await scratchProject();
    const rows = [
      { ...A, label: '1' },
      { ...A, label: '2' },
    ];
    expect(await importRows(call, rows, { annotator })).toMatchObject({
      added: 1,
      noticeCounts: { 'label-conflict': 1 },
    });
    expect(await importRows(call, rows, { annotator })).toMatchObject({ labelsAdded: 0 });
    const [row] = await exportedRows(call);
    expect(row.label_status).toBe('disputed');
    expect(
      Object.keys(row)
        .filter((name) => name.startsWith('label:'))
        .map((name) => row[name])
        .sort(),
    ).toEqual(['1', '2']);
  });

  test('her correction survives the file being imported again', async () => {
    const { call } = await scratchProject();
    await importRows(call, [{ ...A, label: '1' }]);
    await call('corpus.label', { filter: {}, class: '2' });
    expect(await importRows(call, [{ ...A, label: '1' }])).toMatchObject({ labelsAdded: 0, noticeCounts: {} });
    expect(await importRows(call, [{ ...A, label: '3' }])).toMatchObject({ noticeCounts: { 'label-conflict': 1 } });
    expect(column(await exportedRows(call), 'label')).toEqual(['2']);
  });

  test('values are mapped as she chose, and the preview shows it', async () => {
    const { call } = await scratchProject();
    const path = csvFile([
      { ...A, verdict: 'yes' },
      { ...B, verdict: 'no' },
    ]);
    const options = { columns: { label: 'verdict' }, labels: { yes: '1' } };
    expect(await call('imports.preview', { ...options, path })).toMatchObject({
      roles: { text: 'text', id: 'tweet_id', label: 'verdict', date: null },
      labelValues: [
        { value: 'yes', code: '1', known: true },
        { value: 'no', code: null, known: false },
      ],
    });
    await call('imports.run', { ...options, paths: [path] });
    expect(column(await exportedRows(call), 'label')).toEqual(['1', null]);
    await expect(call('imports.run', { labels: { yes: '9' }, paths: [path] })).rejects.toThrow('"9" is not a class');
  });

  test('predictions never become labels', async () => {
    const { call } = await scratchProject();
    await importRows(call, [{ ...A, predicted: '1', p_1: '0.9', model: 'Model 1' }]);
    const submission = scratchFile('prediction_task5.tsv', `tweet_id\tClass\n${A.tweet_id}\t1\n`);
    await expect(call('imports.run', { paths: [submission] })).rejects.toThrow('predictions, which are no labels');
    expect(await exportedRows(call)).toMatchObject([{ label: null, predicted: null }]);
  });
});

test.each([
  ['csv', false],
  ['csv', true],
  ['tsv', true],
  ['xlsx', false],
  ['jsonl', false],
] as const)('an export (%s, raw: %s) comes back the same', async (format, raw) => {
  const pieces = fc.constantFrom(...`a1 '"=@-+;,(\t\n\r\v\\<&é👶`, '_x000B_', '\r\n');
  const samples = await fc.sample(fc.string({ unit: pieces, minLength: 1 }), { seed: 1, numRuns: 400 });
  const texts = samples.filter((text) => text.trim());
  const tweets = inventedRows(texts.length).map((tweet, index) => ({
    ...tweet,
    text: texts[index],
    created_at: '2023-02-18',
    split: index % 5 === 0 ? 'test' : '',
    id: texts[index],
    p_value: '0.5',
  }));
  const [source, copy] = [await scratchProject(), await scratchProject()];
  await importRows(source.call, [...tweets, { tweet_id: '007', text: 'seven' }]);
  await importRows(
    source.call,
    tweets.slice(0, 9).map((tweet) => ({ ...tweet, label: '1' })),
    { annotator: 'Ana' },
  );
  await importRows(
    source.call,
    tweets.slice(5, 12).map((tweet) => ({ ...tweet, label: '2' })),
    { annotator: 'Bo' },
  );
  await source.call('label.set', { tweet: 7, class: '3', pickedBy: 'disputed' });
  const path = scratchFile(`export.${format}`);
  await source.call('exports.write', { path, raw });

  const before = await exportedRows(source.call);
  expect(column(before, 'text')).toEqual([...texts, 'seven']);
  expect((await copy.call('imports.run', { paths: [path] })).noticeCounts).toEqual({});
  expect(await exportedRows(copy.call)).toEqual(before);
  expect(await source.call('imports.run', { paths: [path] })).toMatchObject({
    added: 0,
    labelsAdded: 0,
    movedToTest: 0,
  });
});

describe('removing an import', () => {
  test('takes its tweets, labels and split, but not what people have done since', async () => {
    const { call } = await scratchProject();
    await importRows(call, [A]);
    const { id } = await importRows(
      call,
      [A, B, C].map((tweet) => ({ ...tweet, label: '1' })),
      { split: 'test' },
    );
    await call('label.set', { tweet: 2, class: '2', pickedBy: 'search' });
    const removal = { removed: 1, keptLabelled: 1, keptShared: 0, labelsRemoved: 3 };
    expect(await call('imports.planRemoval', { id })).toEqual(removal);
    expect(await call('imports.remove', { id })).toEqual(removal);
    expect(await exportedRows(call)).toMatchObject([
      { ...A, label: null, split: 'training' },
      { ...B, label: '2' },
    ]);
    expect(await call('corpus.count', { filter: { search: C.text } })).toBe(0);
    expect(await importRows(call, [C])).toMatchObject({ added: 1 });
  });

  test('leaves what another import holds too', async () => {
    const { call } = await scratchProject();
    const first = await importRows(call, [{ ...A, label: '1' }, { ...B, label: '1' }, C], { split: 'test' });
    const second = await importRows(call, [
      { ...A, label: '1', split: 'test' },
      { ...B, label: '2' },
    ]);
    expect(await call('imports.remove', { id: first.id })).toMatchObject({
      removed: 1,
      keptShared: 2,
      labelsRemoved: 1,
    });
    expect(await exportedRows(call)).toMatchObject([
      { label: '1', split: 'test' },
      { label: '2', split: 'training' },
    ]);
    await call('imports.remove', { id: second.id });
    expect([await exportedRows(call), await call('imports.list', {})]).toEqual([[], []]);
  });
});
