// Runs as the model thread, which leads each task, and as its lanes, which do the task's heavy jobs.
import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { GazelleError, toFailure } from '../contract/errors.ts';
import type { Progress } from '../contract/events.ts';
import { Cache } from '../ml/cache.ts';
import type { Task } from '../ml/task.ts';
import type { FromWorker, Order, ToWorker } from './protocol.ts';
import { TaskThread } from './task-thread.ts';

const PAUSE_EVERY_MS = 40;
const running = new Map<number, AbortController>();
/** With one core, or in a lane, jobs run on this thread. */
const lanes = Array.from({ length: workerData > 1 ? (workerData as number) : 0 }, () => new TaskThread(0));

const send = (message: FromWorker): void => parentPort!.postMessage(message);

async function perform({ name, request }: Order, task: Task, update?: (update: never) => void): Promise<unknown> {
  // Loaded here, so that a TensorFlow that will not load fails the task with its reason.
  return (await import('./tasks.ts')).perform(name, request, task, update);
}

function startTask(id: number, { cache }: Order, signal: AbortSignal, jobs: Set<Promise<unknown>>): Task {
  let [lastPause, lastReport] = [0, 0];
  const report = (progress: Progress): void => {
    if (!progress.point && progress.done > 0 && performance.now() - lastReport < 2 * PAUSE_EVERY_MS) return;
    lastReport = performance.now();
    if (workerData > 0) send({ type: 'update', id, update: progress });
  };
  const track = (job: Promise<unknown>): Promise<unknown> => {
    jobs.add(job);
    return job.finally(() => jobs.delete(job));
  };
  const task: Task = {
    cache: new Cache(cache.limit, cache.retention),
    computed: { parsed: 0, encoded: 0 },
    lanes: Math.max(1, lanes.length),
    signal,
    report,
    async pause(progress) {
      if (progress) report(progress);
      if (performance.now() - lastPause < PAUSE_EVERY_MS) return;
      await setImmediate();
      lastPause = performance.now();
      if (signal.aborted) throw new GazelleError('cancelled', 'Cancelled.');
    },
    run(name, request, onUpdate) {
      const order = { name, request, cache };
      const [lane] = lanes.toSorted((a, b) => a.load - b.load);
      return track(lane ? lane.run(order, signal, onUpdate) : perform(order, task, onUpdate)) as never;
    },
    runInEveryLane: (name) => lanes.map((lane) => track(lane.run({ name, request: undefined, cache }, signal))),
  };
  return task;
}

async function run(id: number, order: Order): Promise<void> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  running.set(id, stop);
  const jobs = new Set<Promise<unknown>>();
  const task = startTask(id, order, stop.signal, jobs);
  // The lanes load TensorFlow while this thread does. If they cannot, the first real job says why.
  if (id === 1) void Promise.allSettled(task.runInEveryLane('wake'));
  let answer: FromWorker;
  try {
    answer = { type: 'done', id, result: await perform(order, task, (update) => send({ type: 'update', id, update })) };
  } catch (error) {
    answer = { type: 'failed', id, failure: toFailure(error) };
  }
  // A failed task leaves no job running.
  stop.abort();
  await Promise.allSettled(jobs);
  task.cache.close();
  running.delete(id);
  send(answer);
}

parentPort!.on('message', (message: ToWorker) => {
  if (message.type === 'cancel') running.get(message.id)?.abort();
  else void run(message.id, message);
});
