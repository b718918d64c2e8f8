import { PARSER_VERSION } from '../syntax/labels.ts';
import { parse, type Parse } from '../syntax/parser.ts';
import type { Token } from '../text/token.ts';
import type { NetworkInput } from './batch.ts';
import { openEncoder, type LoadedEncoder } from './encoders/open-encoder.ts';
import { sharedCopies } from './shared-memory.ts';
import { chunksByLength, inLanes, type Task } from './task.ts';

/** The networks read this many tokens of a text; the n-gram model reads all of it. */
export const TOKEN_LIMIT = 256;
const CHUNK = 256;

/** Computes what the cache lacks, once for each distinct list of words, and tells how many that was. */
async function throughCache(
  version: string | undefined,
  texts: string[][],
  compute: (texts: string[][]) => Promise<Uint8Array[]>,
  stage: string,
  task: Task,
): Promise<{ values: Uint8Array[]; computed: number }> {
  const keyOfText = texts.map((words) => `${version}\n${words.join('\n')}`);
  const wordsByKey = new Map(keyOfText.map((key, index) => [key, texts[index]]));
  const keys = [...wordsByKey.keys()];
  const values = new Map<string, Uint8Array>();
  const keep = (kept: string[], found: Uint8Array[]): void =>
    (task.lanes > 1 ? sharedCopies(found) : found).forEach((value, at) => values.set(kept[at], value));
  for (let start = 0; version && start < keys.length; start += CHUNK) {
    const chunk = keys.slice(start, start + CHUNK);
    const found = task.cache.read(chunk);
    keep(
      chunk.filter((_, at) => found[at]),
      found.filter((value) => value !== undefined),
    );
    await task.pause();
  }

  const missing = [...wordsByKey].filter(([key]) => !values.has(key));
  const wanted = missing.map(([, words]) => words);
  let done = 0;
  await inLanes(chunksByLength(wanted, CHUNK), task, async (chunk) => {
    await task.pause({ stage, done, total: missing.length });
    const computed = await compute(chunk.map((index) => wanted[index]));
    const computedKeys = chunk.map((index) => missing[index][0]);
    if (version) task.cache.write(computedKeys, computed);
    keep(computedKeys, computed);
    done += chunk.length;
  });
  return { values: keyOfText.map((key) => values.get(key)!), computed: version ? missing.length : 0 };
}

/** Three bytes a token: the tag, the relation, and the head, where a root points at itself. */
export function parseWords(texts: string[][]): Uint8Array[] {
  return texts.map((words) => {
    const { tags, relations, heads } = parse(words.map((text) => ({ text })));
    const packed = new Uint8Array(3 * words.length);
    [tags, relations, heads.map((head, token) => (head < 0 ? token : head))].forEach((part, index) =>
      packed.set(part, index * words.length),
    );
    return packed;
  });
}

export async function encodeWords(
  { encoder, texts }: { encoder?: LoadedEncoder; texts: string[][] },
  task: Task,
): Promise<Uint8Array[]> {
  const encodings = new Array<Uint8Array>(texts.length);
  for (const batch of openEncoder(encoder).encode(texts)) {
    for (const [index, encoding] of batch) encodings[index] = encoding;
    await task.pause();
  }
  return encodings;
}

function unpackParse(packed: Uint8Array): Parse {
  const length = packed.length / 3;
  const heads = new Int16Array(packed.subarray(2 * length)).map((head, token) => (head === token ? -1 : head));
  return { tags: packed.subarray(0, length), relations: packed.subarray(length, 2 * length), heads };
}

/** The parse and encoding of each text, neither of which depends on gazetteers or labels. */
export async function prepareInputs(
  texts: Token[][],
  encoder: LoadedEncoder | undefined,
  task: Task,
): Promise<Omit<NetworkInput, 'matches'>[]> {
  const { version, words } = openEncoder(encoder);
  const cut = texts.map((tokens) => tokens.slice(0, TOKEN_LIMIT));
  const plain = cut.map((tokens) => tokens.map((token) => token.text));
  const parses = await throughCache(
    `parse ${PARSER_VERSION}`,
    plain,
    (missing) => task.run('parseWords', missing),
    'Parsing tweets',
    task,
  );
  const encodings = await throughCache(
    version,
    cut.map(words),
    (missing) => task.run('encodeWords', { encoder, texts: missing }),
    'Encoding tweets',
    task,
  );
  task.computed.parsed += parses.computed;
  task.computed.encoded += encodings.computed;
  return parses.values.map((packed, index) => ({ parse: unpackParse(packed), encoding: encodings.values[index] }));
}
