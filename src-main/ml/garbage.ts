// V8 does not count shared memory towards its next collection, so dead token vectors and models would pile up.
import { Session } from 'node:inspector/promises';
import type { Task } from './task.ts';

/** A collection takes a few tenths of a second, which a small project should not wait for. */
const COLLECT_ABOVE_BYTES = 1.2e9;

export async function collectGarbage(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/** Shared memory is freed once every thread that saw it has collected. */
export async function freeMemory(task: Task): Promise<void> {
  if (process.memoryUsage.rss() < COLLECT_ABOVE_BYTES) return;
  await Promise.all([...task.runInEveryLane('collectGarbage'), collectGarbage()]);
}
