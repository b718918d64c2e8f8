// The figures of docs/model.md. A case takes a preset and seeds: `npm run bench -- accuracy validation:quick:1,2,3`.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { seededRandom, shuffle } from '../../src-main/contract/random.ts';
import { dataFile, jsonFile, peer, readRows, taskFile, withProject } from './support.ts';

const training = await readRows(taskFile('training'));
const validation = await readRows(taskFile('validation'));
const isHeldOut = ({ user_id }) => crc32(user_id) % 5 === 0;
const SPLITS = {
  validation: { training, test: validation },
  authors: { training: training.filter((row) => !isHeldOut(row)), test: training.filter(isHeldOut) },
};
const HELD_OUT_TERMS = {
  conditions: {
    words: /gastroschisis|hydroceph|club ?f[oe]+t|dysplasia|craniosynostosis|dwarfism|hernia|trisomy/gi,
    lists: ['BirthDef', 'PregComp', 'LayDefect'],
  },
  relatives: { words: /\b(daughter|nephew|sister)s?\b/gi, lists: ['FamilyRel'] },
};
const figure = (value) => value?.toFixed(3);

async function score(title, data, preset, seeds, encoder) {
  await withProject(data, async (call) => {
    const all = [];
    for (const seed of seeds.split(',').map(Number)) {
      const { seconds } = await call('models.train', { preset, seed, encoder });
      const { microF1, intervals, classes, microPrecision, microRecall, calibration, unseenTexts } =
        await call('models.evaluate');
      all.push(microF1);
      console.log(
        `${title}, ${preset}, seed ${seed}: micro-F1 ${figure(microF1)} (${intervals.microF1.map(figure).join(' to ')}),`,
        `P ${figure(microPrecision)}, R ${figure(microRecall)}, classes ${classes.map(({ f1 }) => figure(f1)).join(' ')},`,
        `unseen texts ${figure(unseenTexts?.microF1)}, ECE ${figure(calibration.ece)} and ${figure(calibration.positiveEce)}, ${Math.round(seconds)} s`,
      );
    }
    console.log(`${title}, ${preset}: mean ${figure(all.reduce((sum, value) => sum + value) / all.length)}`);
    console.log(`The process peaked at ${Math.round((process.resourceUsage().maxRSS * 1024) / 1e6)} MB`);
  });
}

function svmScore({ training, test, classes }) {
  const positives = classes?.filter(({ positive }) => positive).map(({ code }) => code) ?? ['1', '2'];
  return figure(peer('svm.py', jsonFile(training), jsonFile(test), ...positives).microF1);
}

async function scoreBesideSvm(title, data, preset, seeds) {
  await score(title, data, preset, seeds);
  console.log(`${title}, SVM: ${svmScore(data)}`);
}

export const cases = {
  validation: (preset = 'standard', seeds = '1,2,3', encoder) =>
    score('Validation', SPLITS.validation, preset, seeds, encoder),
  authors: (preset = 'standard', seeds = '1,2,3', encoder) =>
    score('Unseen authors', SPLITS.authors, preset, seeds, encoder),

  svm() {
    for (const [name, split] of Object.entries(SPLITS)) console.log(`SVM, ${name}: ${svmScore(split)}`);
  },

  async subsets(preset = 'standard') {
    for (const count of [100, 300, 1000, 4000]) {
      const subset = shuffle([...training], seededRandom(count)).slice(0, count);
      await scoreBesideSvm(`${count} random labels`, { training: subset, test: validation }, preset, '1');
    }
  },

  async sarcasm(preset = 'standard', seeds = '1') {
    const read = async (name) =>
      (await readRows(dataFile(`isarcasmeval/${name}`), { columns: { label: 'sarcastic' } })).map(
        ({ text, label }) => ({ text, label }),
      );
    const classes = [
      { code: '1', name: 'sarcastic', positive: true },
      { code: '0', name: 'sincere', positive: false },
    ];
    const rows = (await read('train.En.csv')).filter(({ text }) => text);
    const test = await read('task_A_En_test.csv');
    await scoreBesideSvm('iSarcasmEval', { classes, training: rows, test }, preset, seeds);
    const parts = Object.groupBy(rows, ({ text }) => (crc32(text) % 3 === 0 ? 'test' : 'training'));
    await scoreBesideSvm('A third of its training file', { classes, ...parts }, preset, seeds);
  },

  async ablation(preset = 'standard', encoder) {
    const { rows } = await withProject(SPLITS.validation, (call) => call('models.ablate', { preset, encoder }));
    for (const { system, classes, microPrecision, microRecall, microF1, intervals, difference } of rows) {
      const figures = [
        classes[0].f1,
        classes[1].f1,
        microPrecision,
        microRecall,
        microF1,
        ...intervals.microF1,
        ...difference.interval,
      ];
      console.log(system, ...figures.map(figure));
    }
  },

  async simulation(seeds = '1', queue = 'informative') {
    await withProject(SPLITS.validation, async (call) => {
      for (const seed of seeds.split(',').map(Number)) {
        const { microF1, intervals } = await call('queue.simulate', {
          labels: 1500,
          queue,
          step: 10,
          preset: 'standard',
          seed,
        });
        console.log(
          `1,500 labels from the ${queue} queue, seed ${seed}: ${figure(microF1)} (${intervals.microF1.map(figure).join(' to ')})`,
        );
      }
    });
  },

  /** TweetEval's emoji task as ten classes: its first nine emoji, and any other as the negative one. */
  async emoji(preset = 'standard', labels = 97_000) {
    const lines = (name) =>
      readFileSync(dataFile(`tweeteval/datasets/emoji/${name}.txt`), 'utf8')
        .trimEnd()
        .split('\n');
    const all = ['train', 'val', 'test'].flatMap((part) => {
      // The red heart was cut out but its variation selector left in, which gives that class away.
      const texts = lines(`${part}_text`).map((text) => text.replaceAll('\uFE0F', ''));
      return lines(`${part}_labels`).map((label, index) => ({ text: texts[index], label: String(Math.min(label, 9)) }));
    });
    const classes = [...'0123456789'].map((code) => ({ code, name: `emoji ${code}`, positive: code !== '9' }));
    const rows = shuffle(all, seededRandom(1));
    const data = { classes, test: rows.slice(0, 3000), training: rows.slice(3000, 3000 + Number(labels)) };
    await scoreBesideSvm(`Emoji, ${data.training.length} labels`, data, preset, '1');
  },

  /**
   * Takes the tweets that use some terms out of the labels, then scores them with and without the terms in the lists.
   * Spelled backwards, the terms stand for slang that the encoder has never met.
   */
  async terms(preset = 'standard') {
    for (const [kind, { words, lists }] of Object.entries(HELD_OUT_TERMS)) {
      const { true: using, false: others } = Object.groupBy(training, ({ text }) => text.search(words) >= 0);
      for (const spelling of ['as written', 'backwards']) {
        const spell = (text) =>
          spelling === 'backwards' ? text.replace(words, (word) => [...word.toLowerCase()].reverse().join('')) : text;
        const test = using.map((row) => ({ ...row, text: spell(row.text) }));
        await withProject({ training: others, test }, async (call) => {
          const taken = [];
          for (const list of lists) {
            const terms = (await call('gazetteers.terms', { list })).terms
              .map(({ text }) => text)
              .filter((text) => text.search(words) >= 0);
            if (terms.length === 0) continue;
            await call('gazetteers.remove', { list, terms });
            taken.push({ list, terms: terms.map(spell) });
          }
          const before = (await call('models.train', { preset })).model.id;
          for (const edit of taken) await call('gazetteers.add', edit);
          const after = (await call('models.train', { preset })).model.id;
          const { scores } = await call('models.compare', { before, after });
          console.log(
            `${test.length} tweets on ${kind}, ${spelling}, ${preset}: micro-F1 ${figure(scores.before.microF1)} unlisted,`,
            `${figure(scores.after.microF1)} listed (difference ${scores.difference.interval.map(figure).join(' to ')})`,
          );
        });
      }
    }
  },
};
