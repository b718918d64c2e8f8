import { workerData } from 'node:worker_threads';
import type { LabelClass } from '../contract/classes.ts';
import type { Explanation, TrainingRequest, TrainingResult } from '../contract/training.ts';
import { releaseEncoders } from '../ml/encoders/open-encoder.ts';
import { freeMemory } from '../ml/garbage.ts';
import { JOBS } from '../ml/jobs.ts';
import { openModel, predict, type OpenModel } from '../ml/prediction.ts';
import { MODELS_KEPT, releasePredictors } from '../ml/predictor.ts';
import { Recent } from '../ml/recent.ts';
import { registerAttributeNames } from '../ml/runtime.ts';
import type { Task } from '../ml/task.ts';
import { train } from '../ml/training/train.ts';
import type { ModelReference } from './protocol.ts';

if (workerData > 0) registerAttributeNames();

const models = new Recent<OpenModel>(MODELS_KEPT);
let tasksRunning = 0;

async function modelFor({ key, file }: ModelReference): Promise<OpenModel | undefined> {
  const model = models.get(key) ?? (file && (await openModel(file)));
  return model && models.use(key, () => model);
}

const TASKS = {
  async train(request: TrainingRequest, task: Task): Promise<TrainingResult> {
    const result = await train(request, task);
    await freeMemory(task);
    return result;
  },

  async classesOf(request: ModelReference): Promise<LabelClass[] | undefined> {
    return (await modelFor(request))?.classes;
  },

  async predict(request: ModelReference & { texts: string[] }, task: Task): Promise<Float32Array | undefined> {
    const model = await modelFor(request);
    return model && predict(model, request.texts, task);
  },

  async explain(request: ModelReference & { text: string }, task: Task): Promise<Explanation | undefined> {
    const model = await modelFor(request);
    return model && task.run('explainText', { model, text: request.text });
  },
};
export type Tasks = typeof TASKS;

type Work = (request: never, task: Task, update: never) => unknown;
const WORK: Record<string, Work> = { ...TASKS, ...JOBS };

/** Tasks take turns between batches, so a tweet can be explained while a model trains. */
export async function perform(name: string, request: unknown, task: Task, update: unknown): Promise<unknown> {
  tasksRunning++;
  try {
    return await WORK[name](request as never, task, update as never);
  } finally {
    if (--tasksRunning === 0) {
      models.trim();
      releasePredictors();
      releaseEncoders();
    }
  }
}
