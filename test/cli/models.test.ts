import { once } from 'node:events';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { lineBatches } from '../../src-main/formats/line-batches.ts';
import { gazelle, gazelleJson, spawnGazelle } from '../support/cli.ts';
import { scratchFile } from '../support/scratch.ts';
import { invent, projectWith } from '../workbench/models/corpus.ts';

let project: string;
let model: string;

beforeAll(async () => {
  const { path, workbench } = await projectWith(invent(0, 90), invent(100, 30));
  await workbench.close();
  [project, model] = [path, scratchFile('flu.gazelle-model')];
});

test('train, evaluate and export a model', async () => {
  const trained = await gazelleJson(['train', project, '--preset', 'quick', '--seed', '3', '--no-graph']);
  expect(trained).toMatchObject({ examples: 90, model: { seed: 3, layers: { graph: false, transformer: true } } });
  const evaluation = await gazelleJson(['evaluate', project]);
  expect(evaluation).toMatchObject({ basis: 'test', count: 30, macroF1: expect.any(Number) });
  expect(evaluation.microF1).toBeGreaterThan(0.5);
  await gazelleJson(['model', 'threshold', project, 'other', '0.99']);
  expect((await gazelleJson(['model', 'export', project, model])).thresholds[1]).toBe(0.99);
});

test('classify answers every line, before its input has ended, with the exported thresholds', async () => {
  const child = spawnGazelle(['classify', model, '--ids']);
  child.stdin.write('a\tI caught flu today\n');
  let output = String((await once(child.stdout, 'data'))[0]);
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stdin.end('\nb\thttps://t.co/a\r\nc\tone\rtwo\u2028three\nd\tMy neighbour has flu');
  expect(await once(child, 'close')).toEqual([0, null]);
  const rows = output
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  expect(rows.map(([id]) => id)).toEqual(['a', '', 'b', 'c', 'd']);
  expect(rows[0][1]).toBe('own');
  expect(rows[4][1]).not.toBe('other');
  for (const row of rows) expect(row.slice(2).reduce((sum, cell) => sum + Number(cell), 0)).toBeCloseTo(1, 2);
});

test('classify prints one JSON value for a file, and one sentence for a bad model', async () => {
  const file = scratchFile('texts.txt', 'I caught flu\nNew study on mumps\n');
  expect(await gazelleJson(['classify', model, file])).toMatchObject([{ predicted: 'own' }, { predicted: 'none' }]);
  expect(await gazelle(['classify', file, file])).toEqual({
    code: 1,
    stdout: '',
    stderr: `${file} is not a Gazelle model.\n`,
  });
});

test('lines come out the same however the input is cut, and an endless one is refused', async () => {
  const pieces = fc.array(fc.string({ unit: fc.constantFrom('a', '\n', '\t', '😀') }));
  const read = async (parts: Iterable<string>, isLive = false) =>
    (await Array.fromAsync(lineBatches(ReadableStream.from(parts), isLive))).flat();
  await fc.assert(
    fc.asyncProperty(pieces, fc.boolean(), async (parts, isLive) => {
      const whole = parts.join('');
      expect(await read(parts, isLive)).toEqual(whole === '' ? [] : whole.replace(/\n$/, '').split('\n'));
    }),
    { seed: 1 },
  );
  function* endless() {
    for (;;) yield 'a'.repeat(100_000);
  }
  await expect(read(endless())).rejects.toThrow('Line 1 is longer');
});

test('long pieces of live input are joined, and given up when no more come', async () => {
  async function* stalling() {
    yield* Array(3).fill('word\n'.repeat(1000));
    await new Promise(() => undefined);
  }
  expect((await lineBatches(stalling(), true).next()).value).toHaveLength(3000);
});

test('the ablation and the learning curve print their tables, and store no model', async () => {
  const { rows, basis } = await gazelleJson(['ablate', project, '--preset', 'quick']);
  expect(basis).toBe('test');
  expect(rows.map(({ system }: { system: string }) => system)).toEqual([
    'TE+Trans',
    'TE+GCNN',
    'TE+AE+Trans',
    'TE+AE+Trans+GCNN',
  ]);
  expect(rows[3].difference).toEqual({ microF1: 0, interval: [0, 0] });
  expect((await gazelle(['learning-curve', project])).stdout).toMatch(/^Preset quick.*held-out[^]*\n72 +0\.\d+ \(/);
  expect(await gazelleJson(['model', 'list', project])).toHaveLength(1);
});
