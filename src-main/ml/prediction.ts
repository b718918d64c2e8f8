import { randomUUID } from 'node:crypto';
import type { LabelClass } from '../contract/classes.ts';
import { GazelleError } from '../contract/errors.ts';
import { loadEncoder, type LoadedEncoder } from './encoders/open-encoder.ts';
import { readModel, type StoredModel } from './model-file.ts';
import { chunksByLength, inLanes, type Task } from './task.ts';

const [LEAST_CHUNK, CHUNKS_PER_LANE] = [64, 3];

/** A model and its encoder in shared memory. It goes to a lane with every job, so it is quick to copy. */
export interface OpenModel extends Omit<StoredModel, 'card' | 'usedLists'> {
  key: string;
  classes: LabelClass[];
  /** The JSON of the lists that the model reads. */
  lists: string;
  encoder?: LoadedEncoder;
}

export async function openModel(file: Uint8Array): Promise<OpenModel> {
  const { card, usedLists, ...model } = readModel(file);
  const encoder = await loadEncoder(card.encoder?.source);
  if (encoder?.hash !== card.encoder?.hash)
    throw new GazelleError(
      'conflict',
      `The encoder ${card.encoder!.source} is not the one that this model was trained with; train the model again.`,
    );
  const lists = JSON.stringify(card.lists.filter(({ name }) => usedLists.includes(name)));
  return { ...model, key: randomUUID(), classes: card.classes, lists, encoder };
}

/** Texts by classes. */
export async function predict(model: OpenModel, texts: string[], task: Task): Promise<Float32Array> {
  const classCount = model.classes.length;
  const probabilities = new Float32Array(texts.length * classCount);
  const size = Math.max(LEAST_CHUNK, Math.ceil(texts.length / task.lanes / CHUNKS_PER_LANE));
  await inLanes(chunksByLength(texts, size), task, async (chunk) => {
    const rows = await task.run('predictTexts', { model, texts: chunk.map((index) => texts[index]) });
    rows.forEach((row, at) => probabilities.set(row, chunk[at] * classCount));
  });
  return probabilities;
}
