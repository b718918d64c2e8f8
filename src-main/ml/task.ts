import type { Progress } from '../contract/events.ts';
import type { Cache } from './cache.ts';
import type { Jobs } from './jobs.ts';

type Request<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** What long work needs from whoever runs it. */
export interface Task {
  cache: Cache;
  signal: AbortSignal;
  /** Reports progress, lets other tasks run, and throws if this one was cancelled. Await it between batches. */
  pause(progress?: Progress): Promise<void>;
  report(progress: Progress): void;
  /** How many distinct texts were not in the cache. */
  computed: { parsed: number; encoded: number };
  /** How many jobs can run side by side. No model may depend on it. */
  lanes: number;
  /** Runs a job in the least busy lane. The request is copied, but for what lies in shared memory. */
  run<Name extends keyof Jobs>(
    name: Name,
    request: Request<Name>,
    onUpdate?: Parameters<Jobs[Name]>[2],
  ): Promise<Result<Name>>;
  /** Where jobs run on this thread, there is no lane. */
  runInEveryLane(name: 'wake' | 'collectGarbage'): Promise<unknown>[];
}

/** Works through the items with as many under way as there are lanes. */
export async function inLanes<Item>(items: Item[], task: Task, work: (item: Item) => Promise<void>): Promise<void> {
  const left = items.values();
  const lane = async (): Promise<void> => {
    for (const item of left) await work(item);
  };
  await Promise.all(Array.from({ length: task.lanes }, lane));
}

/** Indices in chunks of like length, which waste little on padding. The longest come first, so that lanes end together. */
export function chunksByLength(items: { length: number }[], size: number): number[][] {
  const order = [...items.keys()].sort((a, b) => items[b].length - items[a].length);
  return Array.from({ length: Math.ceil(order.length / size) }, (_, at) => order.slice(at * size, (at + 1) * size));
}
