import { hostname } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isRunning } from '../../processes.ts';
import { write } from '../../store/busy.ts';
import { discardImport, eraseSome, unfinishedImport, type UnfinishedImport } from '../../store/imports/imports.ts';
import type { Db } from '../../store/project-file.ts';
import type { BackgroundTask } from '../context.ts';

export const HEARTBEAT_MS = 10_000;
const SILENCE_MS = 12 * HEARTBEAT_MS;
const ROWS_PER_STEP = 2000;

/** Erases what removed, failed and killed imports have left. Until then it is only hidden. */
export async function eraseLeftovers(db: Db, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted && (await eraseSomeLeftovers(db))) await nextTurn();
}

export const leftoversTask: BackgroundTask = { after: ['tweets'], step: ({ db }) => eraseSomeLeftovers(db) };

async function eraseSomeLeftovers(db: Db): Promise<boolean> {
  if (!leftover(db)) return false;
  return write(db, () => {
    const found = leftover(db);
    if (!found) return false;
    discardImport(db, found.id);
    eraseSome(db, found.id, ROWS_PER_STEP);
    return true;
  });
}

function leftover(db: Db): UnfinishedImport | undefined {
  const found = unfinishedImport(db);
  return found && (found.state === 'discarded' || isDead(found)) ? found : undefined;
}

function isDead({ host, pid, heartbeat }: UnfinishedImport): boolean {
  if (Math.abs(Date.now() - heartbeat) > SILENCE_MS) return true;
  return host === hostname() && !isRunning(pid);
}
