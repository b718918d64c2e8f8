import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shippedPath } from '../../src-main/locations.ts';
import { openReader, projectBytes } from '../../src-main/store/project-file.ts';
import { hasSearchAids } from '../../src-main/store/search/aids.ts';
import { Workbench } from '../../src-main/workbench/workbench.ts';
import { scratchFile } from '../support/scratch.ts';
import { exportedRows } from '../support/tables.ts';

// Each release leaves a project in this folder, made by the script beside it.
const fixture = (name = '') => shippedPath('test/fixtures/projects', name);
const releases = readdirSync(fixture()).flatMap((name) => /^(.+)\.gazelle\.gz$/.exec(name)?.[1] ?? []);

function schemaOf(source: string | Buffer) {
  const db = new Database(source);
  onTestFinished(() => void db.close());
  return db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
}

describe.each(releases)('a project of release %s', (release) => {
  const exported = readFileSync(fixture(`${release}.jsonl`), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

  async function open() {
    const path = scratchFile('study.gazelle', gunzipSync(readFileSync(fixture(`${release}.gazelle.gz`))));
    const workbench = new Workbench();
    onTestFinished(() => workbench.close());
    await workbench.call('settings.update', { annotator: 'Model B', anotherPerson: true });
    await workbench.call('project.open', { path });
    return { path, workbench, call: workbench.call };
  }

  test('has the tables of a new one, so no released migration was edited', async () => {
    const { path } = await open();
    expect(schemaOf(path)).toEqual(schemaOf(projectBytes(() => undefined)));
  });

  test('opens whole, with its histories', async () => {
    const { call } = await open();
    expect(await exportedRows(call)).toMatchObject(exported);
    expect(await call('label.progress', {})).toMatchObject({ tweets: 90, disputed: 1, later: 1, test: 20 });
    expect(await call('corpus.tweet', { tweet: 4 })).toMatchObject({ label: 'none', adjudicated: true });
    expect(await call('corpus.tweet', { tweet: 81 })).toMatchObject({ note: 'Whose flu?' });
    expect(await call('corpus.count', { filter: { search: 'shingles' } })).toBe(18);
    expect(await call('imports.list', {})).toHaveLength(3);
    expect(await call('history.undo', {})).toMatchObject({ tweet: 81 });

    const { terms } = await call('gazetteers.terms', { list: 'Illness' });
    expect(Object.fromEntries(terms.map(({ text, enabled }) => [text, enabled]))).toEqual({
      flu: true,
      measles: true,
      mumps: false,
      croup: true,
    });
    expect(await call('gazetteers.changes', {})).toMatchObject({ changes: [{ kind: 'added', terms: ['croup'] }] });
    await call('gazetteers.undo', {});
    expect(await call('gazetteers.changes', {})).toMatchObject({ count: 0 });
  });

  test('has its indexes brought up to date', async () => {
    const { call, path, workbench } = await open();
    const db = openReader(path);
    onTestFinished(() => void db.close());
    workbench.watch();
    await expect.poll(() => hasSearchAids(db)).toBe(true);
    for (const [search, holds] of [
      ['🤒', /🤒/],
      ['me*', /\bme/],
    ] as const)
      expect(await call('corpus.count', { filter: { search } })).toBe(
        exported.filter(({ text }) => holds.test(text)).length,
      );
    await call('gazetteers.add', { list: 'Illness', terms: ['shingles'] });
    expect(await call('corpus.count', { filter: { list: 'Illness' } })).toBe(4 * 18);
  });

  test('has a model that still predicts as it did', async () => {
    const { call } = await open();
    expect(await call('models.evaluate', {})).toMatchObject({ basis: 'test', count: 20, model: { name: 'First' } });
    for (const { text, p_own } of exported.slice(-10)) {
      const { probabilities } = await call('models.explain', { of: { text } });
      // The tokenizer and the parser may improve, and processors round differently.
      expect(probabilities[0]).toBeCloseTo(p_own, 1);
    }
  });
});
