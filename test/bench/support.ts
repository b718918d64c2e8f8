import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { readTweets } from '../../src-main/formats/read-tweets.ts';
import { Workbench } from '../../src-main/workbench/workbench.ts';

const scratch = mkdtempSync(join(tmpdir(), 'gazelle-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.env.GAZELLE_CONFIG = join(scratch, 'config');
let files = 0;

/** For commands, which must not inherit what training in this process sets. */
export const USER_THREADS = { TF_NUM_INTRAOP_THREADS: process.env.TF_NUM_INTRAOP_THREADS };

export function scratchPath(name, content) {
  const path = join(scratch, `${++files}-${name}`);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export const jsonFile = (value) => scratchPath('data.json', JSON.stringify(value));

export function dataFile(name) {
  if (!process.env.GAZELLE_DATA) throw new Error('Set GAZELLE_DATA to the folder of reference data.');
  return resolve(process.env.GAZELLE_DATA, name);
}

/** `part` is training, validation or test. */
export const taskFile = (part) => dataFile(`smm4h2020-task5/task5_${part}.tsv`);

export async function readRows(path, options) {
  const rows = (await Array.fromAsync(readTweets(path, options))).flat();
  return rows.map(({ id, author, text, label }) => ({ tweet_id: id, user_id: author, text, label }));
}

export const labelledRows = async () => [
  ...(await readRows(taskFile('training'))),
  ...(await readRows(taskFile('validation'))),
];

export async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** One of peers/, with the Python that GAZELLE_PYTHON names. */
export function peerCommand(script, ...args) {
  return [process.env.GAZELLE_PYTHON ?? 'python3', join(import.meta.dirname, 'peers', script), ...args];
}

/** Gives the JSON that the peer printed. */
export function peer(...command) {
  const [program, ...args] = peerCommand(...command);
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8' }));
}

/** Runs copies of a command side by side, and gives the seconds that the slowest printed. */
export async function secondsOfCopies([program, ...args], copies = 1, threads = availableParallelism()) {
  const env = { ...process.env, OMP_NUM_THREADS: threads, TF_NUM_INTRAOP_THREADS: threads };
  const outputs = await Promise.all(Array.from({ length: copies }, () => promisify(execFile)(program, args, { env })));
  return Math.max(...outputs.map(({ stdout }) => JSON.parse(stdout).seconds));
}

export function compare(work, ours, peerName, theirs) {
  console.log(
    `${work}: ${ours.toFixed(2)} s; ${peerName} ${theirs.toFixed(2)} s; ${(theirs / ours).toFixed(2)} times as fast`,
  );
}

/** A new project with these rows, open for the length of `use`. */
export async function withProject({ training, test, classes }, use) {
  const workbench = new Workbench();
  const call = (name, input = {}) => workbench.call(name, input);
  const path = scratchPath('study.gazelle');
  try {
    await call('project.create', { path, classes });
    await call('imports.run', { paths: [jsonFile(training)] });
    if (test) await call('imports.run', { paths: [jsonFile(test)], split: 'test' });
    return await use(call, path);
  } finally {
    await workbench.close();
  }
}
