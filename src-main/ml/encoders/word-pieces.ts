import { Tokenizer } from '@huggingface/tokenizers';
import type { Token } from '../../text/token.ts';
import { tf, type Tensor } from '../runtime.ts';
import { rescale, sumRows } from '../tensors/operations.ts';

const REMEMBERED_WORDS = 200_000;

export interface Pieces {
  ids: number[];
  /** For each piece, the word that it belongs to, or -1 for the opening and closing marks. */
  owners: number[];
}

/** The tokens spelled as running text, as the encoder met text in pretraining: each with the space before it. */
export function spelledWords(tokens: readonly Token[]): string[] {
  const words: string[] = [];
  tokens.forEach(({ text, start, inHashtag }, index) => {
    const previous = tokens[index - 1] as Token | undefined;
    const touches = previous?.end === start;
    if (inHashtag) words.push(touches && previous.inHashtag ? ` ${text}` : ` #${text}`);
    else if (touches && /^n't$/i.test(text)) {
      words[index - 1] += text[0];
      words.push(text.slice(1));
    } else words.push(touches ? text : ` ${text}`);
  });
  if (words.length > 0) words[0] = words[0].trimStart();
  return words;
}

/** Splits word by word, since the library gives no offsets. */
export class WordPieces {
  private readonly tokenizer: Tokenizer;
  private readonly known = new Map<string, number[]>();
  private readonly marks: number[];
  private readonly limit: number;

  /** `definition` is the content of tokenizer.json. */
  constructor(definition: Uint8Array, limit: number) {
    this.tokenizer = new Tokenizer(JSON.parse(Buffer.from(definition).toString()) as object, {});
    this.marks = this.tokenizer.encode('').ids;
    if (this.marks.length !== 2) throw new Error('tokenizer.json does not put one mark at each end of a text');
    this.limit = limit;
  }

  /** Words past the limit get no piece. */
  split(words: string[]): Pieces {
    const pieces: Pieces = { ids: [this.marks[0]], owners: [-1] };
    words.forEach((word, owner) => {
      for (const id of this.piecesOf(word)) {
        if (pieces.ids.length === this.limit - 1) return;
        pieces.ids.push(id);
        pieces.owners.push(owner);
      }
    });
    pieces.ids.push(this.marks[1]);
    pieces.owners.push(-1);
    return pieces;
  }

  private piecesOf(word: string): number[] {
    let ids = this.known.get(word);
    if (!ids) {
      if (this.known.size === REMEMBERED_WORDS) this.known.clear();
      this.known.set(word, (ids = this.tokenizer.encode(word.slice(0, 100), { add_special_tokens: false }).ids));
    }
    return ids;
  }
}

/** From [texts * pieces, width] to [texts * length, width]. */
export function meanOfPieces(states: Tensor, owners: ArrayLike<number>[], length: number): Tensor {
  const longest = states.shape[0] / owners.length;
  const rowCount = owners.length * length;
  const counts = new Float32Array(rowCount);
  const [from, to]: number[][] = [[], []];
  owners.forEach((words, text) => {
    for (let piece = 1; piece < words.length - 1; piece++) {
      from.push(text * longest + piece);
      to.push(text * length + words[piece]);
      counts[text * length + words[piece]]++;
    }
  });
  const sums = sumRows(states, { from: new Int32Array(from), to: new Int32Array(to), rowCount });
  return rescale(
    sums,
    tf.tensor2d(
      counts.map((count) => 1 / Math.max(count, 1)),
      [rowCount, 1],
    ),
  );
}
