import { availableParallelism, totalmem } from 'node:os';
import type { LabelClass } from '../contract/classes.ts';
import type { Progress } from '../contract/events.ts';
import type { Explanation, TrainingRequest, TrainingResult } from '../contract/training.ts';
import type { Retention } from '../ml/cache.ts';
import type { ModelReference, ModelSource } from './protocol.ts';
import { TaskThread } from './task-thread.ts';
import type { Tasks } from './tasks.ts';

const [MOST_LANES, MEMORY_PER_LANE] = [8, 4e9];
const LANES =
  Number(process.env.TF_NUM_INTRAOP_THREADS) ||
  Math.min(availableParallelism(), MOST_LANES, Math.max(2, Math.round(totalmem() / MEMORY_PER_LANE)));

export interface TaskOptions {
  signal?: AbortSignal;
  progress?: (progress: Progress) => void;
}

/** Trains and predicts, away from the main thread. */
export class ModelWorker {
  private readonly cacheLimit: () => number;
  private readonly thread: TaskThread;

  constructor(cacheLimit: () => number, lanes: number = LANES) {
    this.cacheLimit = cacheLimit;
    this.thread = new TaskThread(lanes);
  }

  train(request: TrainingRequest, options: TaskOptions = {}): Promise<TrainingResult> {
    return this.run('train', request, 'always', options);
  }

  classesOf(model: ModelSource): Promise<LabelClass[]> {
    return withModel(model, (reference) => this.run('classesOf', reference, 'never', {}));
  }

  /** Texts by classes. `remember: false` keeps the texts' parses and vectors out of the cache. */
  predict(
    model: ModelSource,
    texts: string[],
    { remember = true, ...options }: TaskOptions & { remember?: boolean } = {},
  ): Promise<Float32Array> {
    const retention = remember ? 'if-room' : 'never';
    return withModel(model, (reference) => this.run('predict', { ...reference, texts }, retention, options));
  }

  explain(model: ModelSource, text: string, options: TaskOptions = {}): Promise<Explanation> {
    return withModel(model, (reference) => this.run('explain', { ...reference, text }, 'if-room', options));
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private run<Name extends keyof Tasks>(
    name: Name,
    request: Parameters<Tasks[Name]>[0],
    retention: Retention,
    { signal, progress }: TaskOptions,
  ): ReturnType<Tasks[Name]> {
    // TensorFlow reads the real environment, which only the main thread can change, and only as it first loads. Narrow
    // networks are quickest with a core each. The paper's single wide one needs its products shared out.
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
    process.env.TF_NUM_INTRAOP_THREADS = String('preset' in request && request.preset === 'paper' ? LANES : 1);
    const order = { name, request, cache: { limit: this.cacheLimit(), retention } };
    return this.thread.run(order, signal, progress) as ReturnType<Tasks[Name]>;
  }
}

async function withModel<Result>(
  model: ModelSource,
  run: (reference: ModelReference) => Promise<Result | undefined>,
): Promise<Result> {
  const { key } = model;
  return (await run({ key })) ?? (await run({ key, file: model.read() }))!;
}
