import { createWriteStream, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { GazelleError } from '../contract/errors.ts';
import type { Gate } from '../workbench/gate.ts';
import { safeFileName } from './file-name.ts';
import { isRunning } from '../processes.ts';

const PREFIX = 'gazelle-transfer-';

export interface Transfer {
  id: string;
  path: string;
  name: string;
}

/** Temporary copies of files on their way from or to the browser. They hold health data, so none may stay behind. */
export class Transfers {
  private readonly gate: Gate;
  private readonly open = new Map<string, Transfer>();

  constructor(gate: Gate) {
    this.gate = gate;
    removeAbandoned();
  }

  async receive(name: string, body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Transfer> {
    const transfer = this.create(name, 'read');
    try {
      await pipeline(body, createWriteStream(transfer.path, { mode: 0o600 }));
      return transfer;
    } catch (error) {
      this.remove(transfer.id);
      throw new GazelleError('storage', `${name} could not be copied in (${(error as Error).message}).`);
    }
  }

  /** A place in a folder of its own, which only this user can enter. */
  create(name: string, access: 'read' | 'write'): Transfer {
    const fileName = safeFileName(name);
    const folder = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
    const transfer = { id: basename(folder), path: join(folder, fileName), name: fileName };
    this.open.set(transfer.id, transfer);
    this.gate.grant(transfer.path, access);
    return transfer;
  }

  find(id: string): Transfer | undefined {
    return this.open.get(id);
  }

  remove(id: string): void {
    const transfer = this.open.get(id);
    if (!transfer) return;
    this.open.delete(id);
    this.gate.revoke(transfer.path);
    rmSync(dirname(transfer.path), { recursive: true, force: true });
  }

  removeAll(): void {
    for (const id of this.open.keys()) this.remove(id);
  }
}

/** What a server that was killed left behind. */
function removeAbandoned(): void {
  for (const entry of readdirSync(tmpdir())) {
    if (!entry.startsWith(PREFIX) || isRunning(parseInt(entry.slice(PREFIX.length)))) continue;
    try {
      rmSync(join(tmpdir(), entry), { recursive: true, force: true });
    } catch {
      // It is another user's.
    }
  }
}
