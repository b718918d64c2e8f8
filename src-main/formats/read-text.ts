import { basename } from 'node:path';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { GazelleError } from '../contract/errors.ts';
import { streamBytes, unreadable, type OnRead } from './read-bytes.ts';

const SAMPLE_BYTES = 4_000_000;
/** The detector takes "BMI" for the start of a bitmap, and has no option against that. */
const NOT_TEXT =
  'it is not a text file, or its first letters look like an image or a program; if it is text, begin it with an empty line';

/**
 * What collectors, editors and spreadsheets write, from jschardet's name to iconv-lite's. Offered more, the detector
 * takes short files for DOS code pages.
 */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32': 'utf-32',
  cp1252: 'windows-1252',
  cp1251: 'windows-1251',
  'mac-roman': 'macroman',
  gb18030: 'gb18030',
  cp932: 'cp932',
};

export interface TextOptions {
  /** In place of the detected one. */
  encoding?: string;
  onRead?: OnRead;
}

export async function encodingOf(path: string): Promise<string> {
  const detector = new chardet.UniversalDetector({
    includeEncodings: Object.keys(ENCODINGS),
    maxBytes: SAMPLE_BYTES,
    compatNames: false,
  });
  for await (const bytes of streamBytes(path)) {
    detector.feed(bytes);
    if (detector.done) break;
  }
  const { encoding } = detector.close();
  if (encoding === null) throw unreadable(path, NOT_TEXT);
  return ENCODINGS[encoding];
}

/** A user's file as pieces of text, unpacked and decoded, without a byte-order mark. */
export async function* streamText(path: string, { encoding, onRead }: TextOptions = {}): AsyncGenerator<string> {
  encoding ??= await encodingOf(path);
  if (!iconv.encodingExists(encoding)) throw unreadable(path, `the encoding "${encoding}" is unknown`);
  const decoder = iconv.getDecoder(encoding);
  for await (const bytes of streamBytes(path, onRead)) yield decoder.write(bytes);
  yield decoder.end() ?? '';
}

/** A small file's whole text. */
export async function readText(path: string, maxCharacters: number = 100_000_000): Promise<string> {
  let text = '';
  for await (const piece of streamText(path)) {
    text += piece;
    if (text.length > maxCharacters) {
      const limit = maxCharacters.toLocaleString('en');
      throw new GazelleError('limit-exceeded', `${basename(path)} is longer than the limit of ${limit} characters.`);
    }
  }
  return text;
}
