// Training and predicting as a user meets them, on the task's 18,397 labelled tweets. Clears the cache first.
import { clearCache } from '../../src-main/ml/cache.ts';
import { gazelle } from '../support/cli.ts';
import { paperPeer } from './paper-peer.ts';
import {
  compare,
  labelledRows,
  readRows,
  scratchPath,
  secondsOf,
  secondsOfCopies,
  taskFile,
  USER_THREADS,
  withProject,
} from './support.ts';

const rows = await labelledRows();
const peakBytes = () => process.resourceUsage().maxRSS * 1024;
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

async function command(...args) {
  const { code, stderr } = await gazelle(args, { built: true, env: USER_THREADS });
  if (code !== 0) throw new Error(stderr);
}

async function classifyNewTweets(call, preset) {
  const texts = (await readRows(taskFile('test'))).map(({ text }) => text.replace(/\s+/g, ' '));
  const model = scratchPath('model.gazelle-model');
  await call('models.export', { path: model });
  // Nothing is cached, and a copy comes too late to share a batch with the one before.
  for (const copies of [1, preset === 'quick' ? 20 : 4]) {
    const file = scratchPath('new.txt', `${texts.join('\n')}\n`.repeat(copies));
    const rate = (copies * texts.length) / (await secondsOf(() => command('classify', model, file)));
    console.log(
      `gazelle classify, ${preset}, ${copies * texts.length} new tweets, start-up included: ${Math.round(rate)} a second`,
    );
  }
}

const edit = (call, term) => call('gazetteers.add', { list: 'BirthDef', terms: [term] });

async function retrainAndPredict(call, preset) {
  await call('models.train', { preset });
  await call('models.predict');
}

export const cases = {
  async standard() {
    const recipe = ['7 epochs of PyTorch', 7 * (await secondsOfCopies(paperPeer(rows, 1024)))];
    clearCache();
    await withProject({ training: rows }, async (call, path) => {
      await call('encoders.download', { source: 'FacebookAI/roberta-base' });
      compare('standard, nothing cached', await secondsOf(() => call('models.train', { seed: 2 })), ...recipe);
      compare('standard from scratch, vectors cached', await secondsOf(() => call('models.train')), ...recipe);
      await call('models.predict');
      await edit(call, 'club foot');
      compare(
        "A gazetteer edit, retrained, all predicted (the window's calls)",
        await secondsOf(() => retrainAndPredict(call, 'standard')),
        ...recipe,
      );
      await edit(call, 'heart warrior');
      compare(
        'The same by gazelle train and gazelle predict',
        await secondsOf(() => command('train', path).then(() => command('predict', path))),
        ...recipe,
      );
      await classifyNewTweets(call, 'standard');
      console.log(`The process peaked at ${megabytes(peakBytes())}`);
    });
  },

  async quick() {
    await withProject({ training: rows }, async (call) => {
      console.log(
        `quick from scratch: ${(await secondsOf(() => call('models.train', { preset: 'quick', seed: Date.now() % 1e6 }))).toFixed(1)} s`,
      );
      await classifyNewTweets(call, 'quick');
    });
  },

  async retrains(count = 20, labels = rows.length) {
    await withProject({ training: rows.slice(0, labels) }, async (call) => {
      for (let round = 1; round <= count; round++) {
        await edit(call, `invented term ${round}`);
        const seconds = await secondsOf(() => retrainAndPredict(call, 'standard'));
        const memory = `${megabytes(process.memoryUsage.rss())}, peak so far ${megabytes(peakBytes())}`;
        console.log(`Retraining ${round}: ${seconds.toFixed(1)} s, ${memory}`);
      }
    });
  },
};
