import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { freeMemory } from '../../src-main/ml/garbage.ts';

test('only a large process collects garbage, and then on every thread', async () => {
  const task = { runInEveryLane: vi.fn(() => []) };
  const rss = vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(5e8);
  await freeMemory(task);
  expect(task.runInEveryLane).not.toHaveBeenCalled();

  const dead = new WeakRef(new SharedArrayBuffer(8));
  await setImmediate();
  rss.mockReturnValue(3e9);
  await freeMemory(task);
  expect(task.runInEveryLane).toHaveBeenCalledWith('collectGarbage');
  expect(dead.deref()).toBeUndefined();
});
