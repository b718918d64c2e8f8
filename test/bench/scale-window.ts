// `node scale-window.ts PROJECT`: makes the window's calls, first alone and then while a model trains. It is a program
// of its own, so that its memory and its time to open are those of a fresh start.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Workbench } from '../../src-main/workbench/workbench.ts';

const KEY_PRESSES = 40;
const BETWEEN_KEYS_MS = 50;
const READING_MS = 1000;
const DEPTHS = [0.5, 0.99, 0.1, 0.75];

const workbench = new Workbench();
const call = (name, input = {}) => workbench.call(name, input);
const table = {};
let round;

async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function note(name, milliseconds) {
  (table[name] ??= {})[round] = Math.round(milliseconds);
}

/** Notes the 95th percentile, which for fewer than 20 inputs is the slowest. */
async function measure(name, inputs, work, pause = 0) {
  const times = [];
  for (const input of inputs) {
    times.push(await millisecondsOf(() => work(input)));
    await sleep(pause);
  }
  note(name, times.sort((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1]);
}

/** The window holds the next tweets already; this waits for the disk and for a fresh batch too. */
async function label(queue) {
  let { tweets } = await call('queue.next', { queue });
  const skip = [];
  const press = async (at) => {
    const [{ tweet, pickedBy }] = tweets;
    skip.push(tweet);
    await call('label.set', { tweet, pickedBy, class: String(1 + (at % 3)) });
    void call('label.progress');
    ({ tweets } = await call('queue.next', { queue, skip }));
  };
  await measure(`Key press to next tweet, ${queue.kind} queue`, Array(KEY_PRESSES).keys(), press, BETWEEN_KEYS_MS);
}

async function show(name, filters) {
  await measure(`${name}: rows`, filters, (filter) => call('corpus.page', { filter }));
  await measure(`${name}: count`, filters, (filter) => call('corpus.count', { filter }));
}

async function scroll(name, view) {
  await call('corpus.page', view);
  const count = await call('corpus.count', view);
  await sleep(READING_MS);
  await measure(name, DEPTHS, (depth) => call('corpus.page', { ...view, offset: Math.floor(depth * count) }));
}

async function work() {
  await label({ kind: 'informative' });
  await label({ kind: 'random' });
  await label({ kind: 'search', filter: { list: 'BirthDef', search: 'my' } });
  await measure('Progress counts', [1, 2, 3], () => call('label.progress'));

  const searches = (...texts) => texts.map((search) => ({ search }));
  await show('Search', searches('gastroschisis', 'heart', '"my son"', 'cleft -palate', 'hydro*', 'chd OR hlhs'));
  await show('Search for "the" or "a*"', searches('the', 'a*'));
  await show('Search for an emoji, a mark or Chinese', searches('💙', '❤️', '🦒', ':)', '儿子', '💙 son'));
  await show('Search that only excludes, or has a phrase and "a*"', searches('-the', '"my son" a*'));
  await show('Filter by label or author', [{ labels: ['1'] }, { status: 'unlabelled' }, { author: '10000019' }]);
  await show('Filter by prediction', [{ predicted: ['1'] }, { predicted: ['3'] }, { predicted: ['1', '2'] }]);
  await show('Filter by confidence', [{ minConfidence: 0.9 }, { maxConfidence: 0.6 }, { disagrees: true }]);
  await show('Filter by list or term', [{ list: 'BirthDef' }, { list: 'FamilyRel' }, { term: 'clubfoot' }]);
  await show('Three filters at once', [{ search: 'son', list: 'BirthDef', predicted: ['1'] }]);
  await show('Two filters that most tweets pass', [{ list: 'BirthDef', predicted: ['3'] }]);

  const sorts = ['date', 'author', 'label', 'confidence', 'positive'].map((by) => ({ by, descending: true }));
  await measure('Sort', sorts, (sort) => call('corpus.page', { sort }));
  await measure('Sort a search', sorts, (sort) => call('corpus.page', { sort, filter: { search: 'heart' } }));
  await scroll('Scroll to any depth', {});
  await scroll('Scroll to any depth, sorted by date', { sort: sorts[0] });

  const terms = ['clubfoot', 'my son', 'heart warrior', 'baby', 'down syndrome'];
  await measure('Term preview', terms, (term) => call('gazetteers.preview', { term }));
  await measure("A list's terms with their counts", ['BirthDef'], (list) => call('gazetteers.terms', { list }));
  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  await measure('A gazetteer edit, indexed again', ['gazetteers.add', 'gazetteers.remove'], async (edit) => {
    await call(edit, { list: 'LayDefect', terms: ['awareness'] });
    await call('corpus.page', { filter: { list: 'LayDefect' } });
  });
  pauses.disable();
  note("The main thread's longest pause meanwhile", pauses.max / 1e6);
}

/** A learning curve trains one model after another, and leaves the active one and its predictions in place. */
async function whileTraining(during) {
  let isOver = false;
  const training = (async () => {
    for (let seed = 1; !isOver; seed++) await call('models.learningCurve', { seed });
  })().catch((error) => (error.code === 'cancelled' ? undefined : Promise.reject(error)));
  await sleep(READING_MS);
  await during();
  isOver = true;
  for (const { id } of await call('jobs.list')) await call('jobs.cancel', { id });
  await training;
}

round = 'ms, idle';
workbench.watch();
await measure('Open, up to the first rows and counts', [process.argv[2]], async (path) => {
  await call('project.open', { path });
  await Promise.all([call('corpus.page'), call('corpus.count'), call('label.progress')]);
});
await measure('The first tweet of a ranked queue', ['informative'], (kind) => call('queue.next', { queue: { kind } }));
await work();
const peak = process.resourceUsage().maxRSS * 1024;
round = 'ms, training';
await whileTraining(work);
await workbench.close();
console.table(table);
console.log(`Browsing and labelling peaked at ${Math.round(peak / 1e6)} MB, before training began`);
