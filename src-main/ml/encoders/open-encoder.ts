import { GazelleError } from '../../contract/errors.ts';
import { Recent } from '../recent.ts';
import { readBertCheckpoint, type BertCheckpoint } from './bert-checkpoint.ts';
import { BertEncoder } from './bert.ts';
import { encoderFiles } from './catalog.ts';
import { readElmoCheckpoint, type ElmoCheckpoint } from './elmo-checkpoint.ts';
import { ElmoEncoder } from './elmo.ts';
import type { TokenEncoder } from './encoder.ts';
import { subwordEncoder } from './subword.ts';
import { TunedBert } from './tuned-bert.ts';

/** A pretrained encoder's files in shared memory. `hash` is of its weights; `tuned` asks for BERT's trainable form. */
export type LoadedEncoder = { source: string; hash: string; tuned?: boolean } & (BertCheckpoint | ElmoCheckpoint);

const loaded = new Recent<LoadedEncoder>(1);
const opened = new Recent<TokenEncoder>(1);

async function load(source: string): Promise<LoadedEncoder> {
  const files = await encoderFiles(source);
  try {
    const checkpoint = files.kind === 'bert' ? readBertCheckpoint(files.folder) : await readElmoCheckpoint(files);
    return { source, hash: files.hash, ...checkpoint };
  } catch (cause) {
    throw new GazelleError('unreadable-file', `The encoder ${source} cannot be used: ${(cause as Error).message}.`, {
      cause,
    });
  }
}

/** No source stands for the built-in encoder, which has nothing to load. */
export async function loadEncoder(source: string | undefined): Promise<LoadedEncoder | undefined> {
  if (source === undefined) return undefined;
  const encoder = loaded.get(source) ?? (await load(source));
  return loaded.use(source, () => encoder);
}

/** The encoder at work on this thread. */
export function openEncoder(encoder: LoadedEncoder | undefined): TokenEncoder {
  if (!encoder) return subwordEncoder;
  const frozen = opened.use(`${encoder.source} ${encoder.hash}`, () =>
    encoder.kind === 'bert' ? new BertEncoder(encoder, encoder.hash) : new ElmoEncoder(encoder, encoder.hash),
  );
  return encoder.tuned ? new TunedBert(frozen as BertEncoder) : frozen;
}

/** Frees all but the encoder used last. */
export function releaseEncoders(): void {
  loaded.trim();
  for (const encoder of opened.trim()) encoder.dispose();
}
