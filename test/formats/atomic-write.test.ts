import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../src-main/formats/atomic-write.ts';
import { shippedPath } from '../../src-main/locations.ts';
import { scratchProject } from '../support/project.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

function expectUntouched(path: string) {
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
  expect(fs.readdirSync(dirname(path))).toEqual(['out.csv']);
}

test('replaces a file through a link, and keeps it private if it was', async () => {
  const path = scratchFile('out.csv', 'old');
  fs.chmodSync(path, 0o600);
  const link = scratchFile('link.csv');
  fs.symlinkSync(path, link);
  await writeAtomically(link, ['n', Buffer.from('ew')]);
  expect(fs.readFileSync(path, 'utf8')).toBe('new');
  expect(fs.statSync(path).mode & 0o777).toBe(0o600);
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
});

test('a failure or a cancellation leaves the old file and nothing else', async () => {
  const path = scratchFile('out.csv', 'old');
  function* interrupted(interrupt: () => void) {
    yield 'half';
    interrupt();
    yield 'more';
  }
  const failing = interrupted(() => {
    throw new Error('broken');
  });
  await expect(writeAtomically(path, failing)).rejects.toThrow('broken');
  expectUntouched(path);

  const controller = new AbortController();
  const cancelled = interrupted(() => controller.abort(new Error('stopped')));
  await expect(writeAtomically(path, cancelled, controller.signal)).rejects.toThrow('stopped');
  expectUntouched(path);
});

/** Writes `content`, a piece of code, in another process that `setUp` or the content must kill. */
async function killedWriting(path: string, content: string, setUp = '') {
  const script = `
    const kill = () => process.kill(process.pid, 'SIGKILL');
    ${setUp}
    const { writeAtomically } = await import(process.argv[1]);
    await writeAtomically(process.argv[2], ${content});`;
  const source = pathToFileURL(shippedPath('src-main', 'formats', 'atomic-write.ts')).href;
  const [, signal] = await once(spawn(process.execPath, ['--input-type=module', '-e', script, source, path]), 'exit');
  expect(signal).toBe('SIGKILL');
}

test('a kill halfway leaves the old file and nothing else', async () => {
  const path = scratchFile('out.csv', 'old');
  await killedWriting(path, `(function* () { yield 'half'; kill(); })()`);
  expectUntouched(path);
});

test('the next write clears what a kill just before the rename left', async () => {
  const path = scratchFile('out.csv', 'old');
  await killedWriting(path, `'new'`, `process.getBuiltinModule('fs/promises').rename = kill;`);
  expect(fs.readdirSync(dirname(path))).toHaveLength(2);
  await writeAtomically(path, 'old');
  expectUntouched(path);
});

test('what another computer left is cleared only once it is old', async () => {
  const leftover = scratchFile('.gazelle-012345677fffffff01234567.partial', 'half');
  const path = join(dirname(leftover), 'out.csv');
  await writeAtomically(path, 'old');
  expect(fs.existsSync(leftover)).toBe(true);
  fs.utimesSync(leftover, 0, 0);
  await writeAtomically(path, 'old');
  expectUntouched(path);
});

test('never replaces a project or its side files, whatever they are called', async () => {
  const { path, call } = await scratchProject();
  await call('project.update', { guidelines: 'Something for the log' });
  const closed = await scratchProject();
  await closed.call('project.close', {});
  const named = (make: (from: string, to: string) => void, from: string) => {
    const to = scratchFile('innocent.csv');
    make(from, to);
    return to;
  };
  const targets = [
    ...['', '-wal', '-shm'].flatMap((side) => [
      path + side,
      named(fs.symlinkSync, path + side),
      named(fs.linkSync, path + side),
    ]),
    `${path}-journal`,
    `${closed.path}-wal`,
    named(fs.copyFileSync, closed.path),
  ];
  for (const target of targets) await expect(writeAtomically(target, 'x'), target).rejects.toThrow('never overwritten');
  expect((await call('project.current', {}))?.guidelines).toBe('Something for the log');
});

test('says why a place cannot be written', async () => {
  await expect(writeAtomically(scratchFolder(), 'x')).rejects.toThrow('is a folder');
  await expect(writeAtomically(join(scratchFolder(), 'no', 'out.csv'), 'x')).rejects.toThrow('folder does not exist');
});
