import { Worker } from 'node:worker_threads';
import { GazelleError } from '../contract/errors.ts';
import { threadPath } from '../locations.ts';
import type { FromWorker, Order, ToWorker } from './protocol.ts';

/** Allowed 2 GB or more, V8 lets garbage grow to three times what is alive. Only the leader grows with the labels. */
const [LEADER_HEAP_MB, LANE_HEAP_MB] = [4096, 2000];

interface Pending {
  onUpdate?(update: never): void;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** One run of `model.thread.ts`, with `lanes` more of them under it. It starts on first use, and again after it has died. */
export class TaskThread {
  private readonly lanes: number;
  private readonly pending = new Map<number, Pending>();
  private readonly results = new Set<Promise<unknown>>();
  private thread?: Worker;
  private lastId = 0;

  constructor(lanes: number) {
    this.lanes = lanes;
  }

  get load(): number {
    return this.pending.size;
  }

  run(order: Order, signal?: AbortSignal, onUpdate?: Pending['onUpdate']): Promise<unknown> {
    if (signal?.aborted) return Promise.reject(new GazelleError('cancelled', 'Cancelled.'));
    const thread = (this.thread ??= this.start());
    const id = ++this.lastId;
    const cancel = (): void => thread.postMessage({ type: 'cancel', id } satisfies ToWorker);
    signal?.addEventListener('abort', cancel);
    thread.ref();
    const result = new Promise((resolve, reject) => {
      this.pending.set(id, { onUpdate, resolve, reject });
      thread.postMessage({ type: 'run', id, ...order } satisfies ToWorker);
    }).finally(() => {
      signal?.removeEventListener('abort', cancel);
      this.pending.delete(id);
      this.results.delete(result);
      if (this.pending.size === 0 && this.thread === thread) thread.unref();
    });
    this.results.add(result);
    return result;
  }

  async close(): Promise<void> {
    const thread = this.thread;
    if (!thread) return;
    // Stopping a thread inside a TensorFlow kernel can crash the process, so its tasks end first.
    for (const id of this.pending.keys()) thread.postMessage({ type: 'cancel', id } satisfies ToWorker);
    if (this.results.size > 0) await Promise.allSettled(this.results);
    this.thread = undefined;
    this.rejectAll(new GazelleError('cancelled', 'Cancelled.'));
    thread.ref();
    await thread.terminate();
  }

  private start(): Worker {
    const thread = new Worker(threadPath('worker', 'model'), {
      workerData: this.lanes,
      resourceLimits: {
        maxOldGenerationSizeMb: this.lanes > 0 ? LEADER_HEAP_MB : LANE_HEAP_MB,
        maxYoungGenerationSizeMb: 48,
      },
    });
    const died = (cause: string): void => {
      if (this.thread !== thread) return;
      this.thread = undefined;
      this.rejectAll(new GazelleError('worker-failed', `The model engine stopped (${cause}); your labels are safe.`));
    };
    thread.on('message', (message: FromWorker) => this.receive(message));
    thread.on('error', (error: Error) => died(error.message.split('\n')[0]));
    thread.on('exit', (code: number) => died(`exit code ${code}`));
    return thread;
  }

  private receive(message: FromWorker): void {
    const pending = this.pending.get(message.id);
    if (message.type === 'update') pending?.onUpdate?.(message.update as never);
    else if (message.type === 'done') pending?.resolve(message.result);
    else pending?.reject(new GazelleError(message.failure.code, message.failure.message));
  }

  private rejectAll(error: GazelleError): void {
    for (const pending of this.pending.values()) pending.reject(error);
  }
}
