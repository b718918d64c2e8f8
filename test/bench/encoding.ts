// The encoder against Hugging Face transformers, in a lane for each core as the product runs it.
import { availableParallelism } from 'node:os';
import { seededRandom, shuffle } from '../../src-main/contract/random.ts';
import { downloadEncoder, encoderFiles } from '../../src-main/ml/encoders/catalog.ts';
import { ROBERTA } from '../../src-main/ml/presets.ts';
import { chunksByLength } from '../../src-main/ml/task.ts';
import { tokenize } from '../../src-main/text/tokenizer.ts';
import { TaskThread } from '../../src-main/worker/task-thread.ts';
import { compare, jsonFile, labelledRows, peer, secondsOf } from './support.ts';

process.env.TF_NUM_INTRAOP_THREADS = '1';
const { loadEncoder, openEncoder } = await import('../../src-main/ml/encoders/open-encoder.ts');
const { registerAttributeNames, tf } = await import('../../src-main/ml/runtime.ts');
registerAttributeNames();

async function secondsInLanes(encoder, texts) {
  const lanes = Array.from({ length: availableParallelism() }, () => new TaskThread(0));
  const encode = (lane, chunk) =>
    lane.run({ name: 'encodeWords', request: { encoder, texts: chunk.map((index) => texts[index]) }, cache: {} });
  await Promise.all(lanes.map((lane) => encode(lane, [0])));
  const chunks = chunksByLength(texts, 256).values();
  const drain = async (lane) => {
    for (const chunk of chunks) await encode(lane, chunk);
  };
  const seconds = await secondsOf(() => Promise.all(lanes.map(drain)));
  await Promise.all(lanes.map((lane) => lane.close()));
  return seconds;
}

export const cases = {
  async roberta(count = 2000) {
    await downloadEncoder(ROBERTA);
    const [loaded, { folder }] = [await loadEncoder(ROBERTA), await encoderFiles(ROBERTA)];
    const encoder = openEncoder(loaded);
    const texts = shuffle(await labelledRows(), seededRandom(2))
      .slice(0, count)
      .map(({ text }) => encoder.words(tokenize(text)))
      .filter((words) => words.length > 0);
    const ids = texts.map((words) => encoder.pieces.split(words).ids);
    const first = encoder.hiddenStates([ids[0]]).at(-1).dataSync();
    const ours = await secondsInLanes(loaded, texts);
    for (const precision of ['float32', 'bfloat16']) {
      const { seconds, firstText } = peer('encode_torch.py', folder, encoder.depth, jsonFile(ids), precision);
      const work = `Encoding ${texts.length} tweets with ${encoder.depth} layers of RoBERTa`;
      compare(work, ours, `transformers in ${precision}`, seconds);
      const differences = tf.sub(first, firstText).abs();
      const [mean, most] = [differences.mean(), differences.max()].map((each) => each.arraySync().toPrecision(2));
      console.log(`  Vectors differ by ${mean} on average, ${most} at most`);
    }
  },
};
