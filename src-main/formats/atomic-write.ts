import { createHash, randomBytes } from 'node:crypto';
import { open, readdir, rename, rm, stat, unlink, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { GazelleError } from '../contract/errors.ts';
import { isRunning } from '../processes.ts';
import { type Destination, resolveDestination } from './destination.ts';

type Chunk = string | Uint8Array;
export type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

const THIS_COMPUTER = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** Eight hexadecimal digits each for the computer, the process and chance. */
const SCRATCH_NAME = /^\.gazelle-(?<computer>[0-9a-f]{8})(?<pid>[0-9a-f]{8})[0-9a-f]*\.partial$/;
const ABANDONED_AFTER_MS = 10 * 60_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than this disk allows',
  EROFS: 'the disk is read-only',
  EACCES: 'you have no permission to write there',
  EPERM: 'it is open in another program, or you have no permission to write there',
  EBUSY: 'it is open in another program',
  ENAMETOOLONG: 'its name is too long',
};

/** Throws what `writeAtomically` would say about this path, so that long work need not come first. */
export function checkWritable(path: string): void {
  try {
    resolveDestination(path);
  } catch (error) {
    throw explain(error, path);
  }
}

/**
 * The one way to write a user's file: afterwards `path` holds all of `content`, or what it held before.
 * It never replaces a project.
 */
export async function writeAtomically(path: string, content: Content, signal?: AbortSignal): Promise<void> {
  try {
    const folder = dirname(resolveDestination(path).path);
    await removeAbandoned(folder);
    // The content gathers in a file that has no name, so the system takes it away even if the process is killed.
    const scratch = scratchPath(folder);
    const nameless = await open(scratch, 'wx+', 0o600);
    try {
      await unlink(scratch);
      await writeFile(nameless, content, { signal });
      const whole = nameless.createReadStream({ start: 0, autoClose: false, highWaterMark: 2 ** 20 });
      await replace(resolveDestination(path), whole, signal);
    } finally {
      await nameless.close();
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw explain(error, path);
  }
}

async function replace({ path, mode }: Destination, content: Content, signal?: AbortSignal): Promise<void> {
  const scratch = scratchPath(dirname(path));
  try {
    await writeFile(scratch, content, { flag: 'wx', mode, flush: true, signal });
    await rename(scratch, path);
  } finally {
    await rm(scratch, { force: true });
  }
}

function scratchPath(folder: string): string {
  const pid = process.pid.toString(16).padStart(8, '0');
  return join(folder, `.gazelle-${THIS_COMPUTER}${pid}${randomBytes(4).toString('hex')}.partial`);
}

/** A kill during the last copy leaves a hidden file behind. Failing to clear one is no reason to fail a write. */
async function removeAbandoned(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  await Promise.allSettled(
    names.map(async (name) => {
      const writer = SCRATCH_NAME.exec(name)?.groups;
      if (!writer) return;
      const scratch = join(folder, name);
      const isDead = writer.computer === THIS_COMPUTER && !isRunning(parseInt(writer.pid, 16));
      if (isDead || Date.now() - (await stat(scratch)).mtimeMs > ABANDONED_AFTER_MS) await unlink(scratch);
    }),
  );
}

function explain(error: unknown, path: string): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  const cause = CAUSES[String(error.code)] ?? error.message;
  return new GazelleError('storage', `${path} could not be written: ${cause}.`, { cause: error });
}
