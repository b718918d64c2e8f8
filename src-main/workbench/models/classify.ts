import { Readable } from 'node:stream';
import { decide, type LabelClass } from '../../contract/classes.ts';
import { GazelleError } from '../../contract/errors.ts';
import { readBundle, requireThresholds } from '../../formats/model-bundle.ts';
import { streamText } from '../../formats/read-text.ts';
import { ModelWorker } from '../../worker/client.ts';
import { rowsOf } from './matrix.ts';

const LINES_AT_ONCE = 2048;
/** Two, so that no lane waits for another to end a batch. */
const BATCHES_AT_ONCE = 2;
const MAX_LINE_LENGTH = 1_000_000;

export interface Classified {
  id?: string;
  predicted: string;
  probabilities: Float32Array;
}

export interface Classifier {
  classes: LabelClass[];
  /** One result for each line, in order. It reads on only when asked for more, so memory stays constant. */
  classify(input: string | AsyncIterable<string>, withIds: boolean): AsyncGenerator<Classified[]>;
}

/** An exported model at work without a project. `input` is a file's path or a stream of text. */
export async function openClassifier(path: string): Promise<Classifier> {
  const { thresholds, file } = await readBundle(path);
  const model = { key: path, read: () => file };
  const worker = new ModelWorker(() => 0);
  const classes = await worker.classesOf(model);
  requireThresholds(path, thresholds, classes);

  async function classifyLines(lines: string[], withIds: boolean): Promise<Classified[]> {
    const ids = withIds ? lines.map((line) => line.split('\t', 1)[0]) : undefined;
    const texts = ids ? lines.map((line, index) => line.slice(ids[index].length + 1)) : lines;
    const matrix = await worker.predict(model, texts, { remember: false });
    return rowsOf(matrix, classes.length).map((probabilities, index) => ({
      id: ids?.[index],
      predicted: classes[decide(probabilities, thresholds, classes)].code,
      probabilities,
    }));
  }

  async function* classify(input: string | AsyncIterable<string>, withIds: boolean): AsyncGenerator<Classified[]> {
    const batches = Readable.from(lineBatches(typeof input === 'string' ? streamText(input) : input));
    try {
      yield* batches.map((lines: string[]) => classifyLines(lines, withIds), { concurrency: BATCHES_AT_ONCE });
    } finally {
      await worker.close();
    }
  }
  return { classes, classify };
}

/** Only a line feed ends a line. readline also breaks at a lone CR, which tweets hold, and the output would slip. */
export async function* lineBatches(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  let count = 0;
  for await (const piece of pieces) {
    const lines = (rest + piece).split('\n');
    const tooLong = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (tooLong >= 0) {
      throw new GazelleError(
        'limit-exceeded',
        `Line ${count + tooLong + 1} is longer than the limit of a million characters.`,
      );
    }
    rest = lines.pop()!;
    count += lines.length;
    for (let start = 0; start < lines.length; start += LINES_AT_ONCE) {
      yield lines.slice(start, start + LINES_AT_ONCE).map((line) => line.replace(/\r$/, ''));
    }
  }
  if (rest !== '') yield [rest];
}
