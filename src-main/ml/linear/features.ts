import { mix } from '../../contract/random.ts';
import { findNames } from '../../text/names.ts';
import type { Token } from '../../text/token.ts';
import { wordCosts } from '../../text/word-costs.ts';
import { hashText } from '../../text/word-table.ts';

/**
 * Features are hashed into blocks of ids, each normalised on its own: words, letters, names, gazetteer types, pairs of
 * words with a gap between them, and the text's frame without and with gazetteer types. Stored models depend on all of
 * this, so a new kind of feature takes a new block at the end.
 */
export const BLOCK_SIZE = 2 ** 18;
export const BLOCK_COUNT = 7;
export const FEATURE_COUNT = BLOCK_SIZE * BLOCK_COUNT;
const [WORDS, LETTERS, NAMES, LISTS, PAIRS, FRAME, LIST_FRAME] = [0, 1, 2, 3, 4, 5, 6].map(
  (block) => block * BLOCK_SIZE,
);
const [START, END, REPLY, HASHTAG, NAME, LIST] = [1, 2, 3, 4, 5, 6].map(mix);
const FARTHEST_PAIR = 4;
const FARTHEST_IN_FRAME = 40;
/** The cost of a word that is one in 2,000, as some 200 are. */
const COMMON_WORD = 66;

interface Span {
  first: number;
  last: number;
}
type TypedSpan = Span & { type: number };

// Marks the ids already in the row being built, so that no row needs a set of its own.
const seenInRow = new Int32Array(FEATURE_COUNT);
let currentRow = 0;

function collect(fill: (add: (block: number, hash: number) => void) => void): Int32Array {
  const row = ++currentRow;
  const ids: number[] = [];
  fill((block, hash) => {
    const id = block + (mix(hash) & (BLOCK_SIZE - 1));
    if (seenInRow[id] === row) return;
    seenInRow[id] = row;
    ids.push(id);
  });
  return new Int32Array(ids);
}

function extend(hash: number, item: number): number {
  return Math.imul((hash << 5) ^ (hash >>> 27) ^ item, 0x9e3779b1);
}

export function hashWord(word: string): number {
  let hash = word.length;
  for (let index = 0; index < word.length; index++) hash = extend(hash, word.charCodeAt(index));
  return mix(hash) | 0;
}

/** Visits the hash of every run of `shortest` to `longest` letters, the word's edges included. */
export function letterGrams(word: string, shortest: number, longest: number, visit: (hash: number) => void): void {
  const length = Math.min(word.length, 40) + 2;
  for (let start = 0; start < length; start++) {
    let hash = 7;
    for (let end = start; end < Math.min(length, start + longest); end++) {
      hash = extend(hash, end === 0 || end === length - 1 ? 32 : word.charCodeAt(end - 1));
      if (end - start + 1 >= shortest) visit(hash);
    }
  }
}

/** Visits the runs of one to three items that hold a marked one. */
function wordGrams(items: number[], visit: (hash: number) => void, marked?: boolean[]): void {
  for (let start = 0; start < items.length; start++) {
    let hash = 11;
    let wanted = !marked;
    for (let end = start; end < Math.min(items.length, start + 3); end++) {
      hash = extend(hash, items[end]);
      wanted ||= marked![end];
      if (wanted) visit(hash);
    }
  }
}

function wordHashes(tokens: readonly Token[]): number[] {
  return tokens.map((token) => hashWord(token.text.toLowerCase()));
}

/** The words, with each longest span replaced by its type: "my <FamilyRel> has <BirthDef>". */
function withTypes(
  words: number[],
  spans: TypedSpan[],
  visit: (item: number, isType: boolean, at: number) => void,
): void {
  const longestAt = new Map<number, TypedSpan>();
  for (const span of spans) if ((longestAt.get(span.first)?.last ?? -1) < span.last) longestAt.set(span.first, span);
  for (let index = 0; index < words.length; index++) {
    const span = longestAt.get(index);
    visit(span?.type ?? words[index], span !== undefined, index);
    index = span?.last ?? index;
  }
}

/** The word runs around each span. */
function typedGrams(words: number[], spans: TypedSpan[], visit: (hash: number) => void): void {
  for (const span of spans) {
    visit(span.type);
    for (let before = 1; before <= 4 && before <= span.first; before++)
      visit(extend(span.type + 1, words[span.first - before]));
  }
  const items = [START];
  const marked = [false];
  withTypes(words, spans, (item, isType) => {
    items.push(item);
    marked.push(isType);
  });
  wordGrams([...items, END], visit, [...marked, false]);
}

function isFrame({ text, kind }: Token): boolean {
  if (kind === 'punctuation') return true;
  const cost = wordCosts().words.get(hashText(text.toLowerCase().replace("'", '')));
  return cost > 0 && cost <= COMMON_WORD;
}

/** A text's frame is its common words, punctuation and types. Pairs of them, however far apart, carry over to new authors. */
function framePairs(
  tokens: readonly Token[],
  words: number[],
  spans: TypedSpan[],
  visit: (hash: number, hasType: boolean) => void,
): void {
  const items: number[] = [];
  const marked: boolean[] = [];
  withTypes(words, spans, (item, isType, at) => {
    if (!isType && !isFrame(tokens[at])) return;
    for (let other = Math.max(0, items.length - FARTHEST_IN_FRAME); other < items.length; other++)
      visit(extend(extend(START, Math.min(item, items[other])), Math.max(item, items[other])), isType || marked[other]);
    items.push(item);
    marked.push(isType);
  });
}

/** What a tweet says, whatever the gazetteers hold. */
export function textFeatures(tokens: readonly Token[]): Int32Array {
  const words = wordHashes(tokens);
  return collect((add) => {
    // Only a removed mention or link leaves a gap before the first token.
    wordGrams([(tokens[0]?.start ?? 0) > 2 ? REPLY : START, ...words, END], (hash) => add(WORDS, hash));
    const addLetters = (hash: number): void => add(LETTERS, hash);
    tokens.forEach((token, index) => {
      letterGrams(token.text.toLowerCase(), 3, 5, addLetters);
      for (let before = Math.max(0, index - FARTHEST_PAIR); before < index - 1; before++)
        add(PAIRS, extend(extend(START, words[before]), words[index]));
      if (token.inHashtag) add(WORDS, extend(HASHTAG, words[index]));
    });
    const names = findNames(tokens).map((span) => ({ ...span, type: NAME }));
    typedGrams(words, names, (hash) => add(NAMES, hash));
    framePairs(tokens, words, names, (hash) => add(FRAME, hash));
  });
}

export function listFeatures(tokens: readonly Token[], matches: readonly (Span & { list: number })[]): Int32Array {
  const spans = matches.map(({ first, last, list }) => ({ first, last, type: mix(LIST + list) }));
  const words = wordHashes(tokens);
  return collect((add) => {
    typedGrams(words, spans, (hash) => add(LISTS, hash));
    framePairs(tokens, words, spans, (hash, hasType) => hasType && add(LIST_FRAME, hash));
  });
}

export function joinFeatures(first: Int32Array, second: Int32Array): Int32Array {
  const joined = new Int32Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}
