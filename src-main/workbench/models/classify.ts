import { Readable } from 'node:stream';
import { decide, type LabelClass } from '../../contract/classes.ts';
import { lineBatches } from '../../formats/line-batches.ts';
import { readBundle, requireThresholds } from '../../formats/model-bundle.ts';
import { streamText } from '../../formats/read-text.ts';
import { ModelWorker } from '../../worker/client.ts';
import { rowsOf } from './matrix.ts';

/** Two, so that no lane waits for another to end a batch. */
const BATCHES_AT_ONCE = 2;

export interface Classified {
  id?: string;
  predicted: string;
  probabilities: Float32Array;
}

export interface Classifier {
  classes: LabelClass[];
  /** One result for each line, in order. It reads only a few batches ahead, so memory stays constant. */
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
    const batches = Readable.from(
      typeof input === 'string' ? lineBatches(streamText(input), false) : lineBatches(input, true),
    );
    try {
      yield* batches.map((lines: string[]) => classifyLines(lines, withIds), { concurrency: BATCHES_AT_ONCE });
    } finally {
      await worker.close();
    }
  }
  return { classes, classify };
}
