import { setTimeout as sleep } from 'node:timers/promises';
import { GazelleError } from '../contract/errors.ts';

const [CHARACTERS_AT_ONCE, LINES_AT_ONCE] = [500_000, 8192];
const MAX_LINE_LENGTH = 1_000_000;
/** A short piece may come from a program that now waits for its answer. After a long one, more usually follows. */
const [LONG_PIECE, PATIENCE_MS] = [4000, 100];

/** A model sorts a large batch by length, and so wastes less on padding. Only live input is cut by its timing. */
async function* gathered(pieces: AsyncIterable<string>, isLive: boolean): AsyncGenerator<string> {
  const source = pieces[Symbol.asyncIterator]();
  for (let text = '', next = source.next(); ;) {
    const { value: piece, done } = await next;
    if (done) return yield text;
    text += piece;
    next = source.next();
    // A failure waits for its turn.
    const arrival = next.catch(() => true);
    const pauses = isLive && (piece.length < LONG_PIECE || !(await Promise.race([arrival, sleep(PATIENCE_MS)])));
    if (!pauses && text.length < CHARACTERS_AT_ONCE) continue;
    yield text;
    text = '';
  }
}

/** Only a line feed ends a line. readline also breaks at a lone CR, which tweets hold, and the output would slip. */
export async function* lineBatches(pieces: AsyncIterable<string>, isLive: boolean): AsyncGenerator<string[]> {
  let rest = '';
  let count = 0;
  for await (const piece of gathered(pieces, isLive)) {
    const lines = (rest + piece).split('\n');
    const tooLong = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (tooLong >= 0) {
      throw new GazelleError(
        'limit-exceeded',
        `Line ${count + tooLong + 1} is longer than the limit of a million characters.`,
      );
    }
    rest = lines.pop()!;
    count += lines.length;
    for (let start = 0; start < lines.length; start += LINES_AT_ONCE) {
      yield lines.slice(start, start + LINES_AT_ONCE).map((line) => line.replace(/\r$/, ''));
    }
  }
  if (rest !== '') yield [rest];
}
