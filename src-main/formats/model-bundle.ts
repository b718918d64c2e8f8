import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { z } from 'zod';
import type { LabelClass } from '../contract/classes.ts';
import { GazelleError } from '../contract/errors.ts';
import { seenSchema } from '../contract/models.ts';

/** An exported model: the magic, a SHA-256 of all that follows it, the header's length, a JSON header, the weights. */
const MAGIC = Buffer.from('GAZELLE MODEL\r\n\x01', 'latin1');
const CHECKED_FROM = MAGIC.length + 32;
const HEADER_FROM = CHECKED_FROM + 4;
/** SQLite's limit on one value, with room to spare. */
const MAX_BYTES = 500_000_000;

const headerSchema = z.object({
  name: z.string().min(1).max(200),
  at: z.iso.datetime(),
  thresholds: z.array(z.number().nonnegative()),
  seen: seenSchema,
});
export type ModelBundle = z.output<typeof headerSchema> & { file: Uint8Array };

export function packBundle({ file, ...header }: ModelBundle): Buffer {
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  const body = Buffer.concat([length, json, file]);
  return Buffer.concat([MAGIC, hash('sha256', body, 'buffer'), body]);
}

export async function readBundle(path: string): Promise<ModelBundle> {
  const refuse = (why: string): GazelleError => new GazelleError('unreadable-file', `${path} ${why}.`);
  const unreadable = (error: NodeJS.ErrnoException): never => {
    throw refuse(error.code === 'ENOENT' ? 'does not exist' : `could not be read (${error.code})`);
  };
  const entry = await stat(path).catch(unreadable);
  if (!entry.isFile()) throw refuse('is not a file');
  // Told by name, because merely reading the open project would drop SQLite's locks on it.
  if (/\.gazelle(-wal|-shm)?$/i.test(path)) throw refuse('is a project, not a model; export its model first');
  if (entry.size > MAX_BYTES)
    throw new GazelleError('limit-exceeded', `${path} is larger than a model may be (500 MB).`);

  const bytes = await readFile(path).catch(unreadable);
  const version = MAGIC.length - 1;
  if (!bytes.subarray(0, version).equals(MAGIC.subarray(0, version))) throw refuse('is not a Gazelle model');
  if (bytes[version] > MAGIC[version]) throw refuse('comes from a newer release of Gazelle');
  const checksum = hash('sha256', bytes.subarray(CHECKED_FROM), 'buffer');
  if (!checksum.equals(bytes.subarray(MAGIC.length, CHECKED_FROM))) throw refuse('is damaged or incomplete');
  try {
    const fileFrom = HEADER_FROM + bytes.readUInt32LE(CHECKED_FROM);
    const header = headerSchema.parse(JSON.parse(bytes.toString('utf8', HEADER_FROM, fileFrom)));
    return { ...header, file: new Uint8Array(bytes.subarray(fileFrom)) };
  } catch {
    throw refuse('is damaged: its header is not valid');
  }
}

export function requireThresholds(path: string, thresholds: number[], classes: LabelClass[]): void {
  if (thresholds.length !== classes.length)
    throw new GazelleError('unreadable-file', `${path} is damaged: its thresholds do not match its classes.`);
}
