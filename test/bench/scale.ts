// Large projects. A case takes its number of tweets as a setting, as in `import:100000`; without, it runs both sizes.
import { execFileSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gazelle, preloading } from '../support/cli.ts';
import { inventRemainingPredictions, predictAndResume, withOpen } from './scale-project.ts';
import { syntheticTweets, tweetFile } from './scale-tweets.ts';
import { compare, scratchPath, secondsOf, withProject, USER_THREADS } from './support.ts';

const SIZES = [100_000, 1_000_000];
const LABELS = 2000;
const ADDITIONS = 5;

/** On Linux a program's peak memory starts at its parent's, so a small shell stands between. */
const APART = ['sh', '-c', '"$@"; exit $?', 'sh'];

const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs `gazelle ARGS`, start-up included. */
async function command(...args) {
  const start = performance.now();
  const { code, stderr } = await gazelle(args, {
    built: true,
    through: APART,
    env: { ...USER_THREADS, ...preloading('test/bench/scale-peak.ts') },
  });
  if (code !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, peak: megabytes(/Peak: (\d+)/.exec(stderr)[1]) };
}

function runAlone(script, path) {
  const [shell, ...args] = [...APART, process.execPath, join(import.meta.dirname, script), path];
  execFileSync(shell, args, { stdio: 'inherit' });
}

function once(make) {
  const made = new Map();
  return (size) => made.get(size) ?? made.set(size, make(size)).get(size);
}

async function newProject() {
  const path = scratchPath('study.gazelle');
  await command('init', path);
  return path;
}

const imported = once(async (size) => {
  const [file, path] = [await tweetFile(size, { labelled: LABELS }), await newProject()];
  return { file, path, ...(await command('import', path, file)) };
});

const quickModel = once(() =>
  withProject({ training: [...syntheticTweets(LABELS, 1)] }, async (call) => {
    const path = scratchPath('quick.gazelle-model');
    await call('models.train', { preset: 'quick' });
    await call('models.export', { path });
    return path;
  }),
);

const prepared = once(async (size) => {
  const { path } = await imported(size);
  runAlone('scale-catch-up.ts', path);
  await predictAndResume(path, await quickModel());
  await inventRemainingPredictions(path);
  return path;
});

function secondsToAdd(path, file) {
  return withOpen(path, (call) => secondsOf(() => call('imports.run', { paths: [file] })));
}

function atSizes(run) {
  return async (size, ...settings) => {
    for (const each of size ? [Number(size)] : SIZES) {
      console.log(`\n${run.name}, ${each.toLocaleString('en')} tweets`);
      await run(each, ...settings);
    }
  };
}

const sized = {
  async import(size) {
    const { file, path, seconds, peak } = await imported(size);
    const database = scratchPath('shell.db');
    const shell = await secondsOf(() =>
      execFileSync('sqlite3', [
        database,
        `.import --csv '${file}' tweets`,
        `CREATE VIRTUAL TABLE search USING fts5(text, content = tweets, columnsize = 0, tokenize = 'unicode61 remove_diacritics 2');
         INSERT INTO search (search) VALUES ('rebuild')`,
      ]),
    );
    rmSync(database);
    compare('gazelle import', seconds, 'the sqlite3 shell with FTS5', shell);
    console.log(`${megabytes(statSync(file).size)} of CSV became ${megabytes(statSync(path).size)}; peak ${peak}`);
  },

  async window(size) {
    runAlone('scale-window.ts', await prepared(size));
  },

  /** Also `export:1000000:xlsx` and `export:1000000:csv:authors`. */
  async export(size, format = 'csv', layout = 'tweets') {
    const file = scratchPath(`export.${format}`);
    const { seconds, peak } = await command('export', await prepared(size), file, '--layout', layout);
    console.log(`gazelle export: ${seconds.toFixed(1)} s for ${megabytes(statSync(file).size)}; peak ${peak}`);
    rmSync(file);
  },

  async add(size) {
    const { path } = await imported(size);
    let seed = 1;
    for (const newer of [false, true]) {
      const [full, empty] = [[], []];
      while (full.length < ADDITIONS) {
        const file = await tweetFile(1000, { seed: ++seed, newer });
        empty.push(await secondsToAdd(await newProject(), file));
        full.push(await secondsToAdd(path, file));
      }
      const [inFull, inEmpty] = [full, empty].map((times) => Math.round(1000 * median(times)));
      console.log(
        `Adding 1,000 ${newer ? 'newer' : 'scattered'} tweets: ${inFull} ms; to an empty project ${inEmpty} ms`,
      );
    }
  },
};

export const cases = {
  ...Object.fromEntries(Object.entries(sized).map(([name, run]) => [name, atSizes(run)])),

  /** Memory must not grow with the input. */
  async classify(size = 20_000) {
    for (const count of [size / 4, Number(size)]) {
      const file = scratchPath('texts.txt');
      writeFileSync(file, Array.from(syntheticTweets(count, 2), ({ text }) => text).join('\n'));
      const { seconds, peak } = await command('classify', await quickModel(), file);
      console.log(`gazelle classify, ${count} lines: ${seconds.toFixed(1)} s; peak ${peak}`);
    }
  },
};
