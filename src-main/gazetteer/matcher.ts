import type { Highlight, TermList } from '../contract/annotations.ts';
import type { Token } from '../text/token.ts';
import { tokenize } from '../text/tokenizer.ts';
import { termForms, type Form } from './term.ts';
import { capitalKey, forEachRun, POSSESSIVE, toWords, type Word } from './words.ts';

export interface Match {
  /** An index into the matcher's lists. */
  list: number;
  term: string;
  /** Inclusive token indices. */
  first: number;
  last: number;
}

interface Pattern {
  list: number;
  term: string;
  form: Form;
}

/** A trie over word keys. A node sorts its longer patterns out when a text first reaches it, since few are ever reached. */
interface Node {
  depth: number;
  entries?: Pattern[];
  longer?: Pattern[];
  next?: Map<string, Node>;
}

/** All nodes have one shape, which keeps matching quick. */
function newNode(depth: number, longer?: Pattern[]): Node {
  return { depth, longer, entries: undefined, next: undefined };
}

const REMEMBERED_TERMS = 50_000;
/** Spares an edit of one term the reading of all the others. */
const knownForms = new Map<string, Form[]>();

function formsOf(term: string): Form[] {
  const forms = knownForms.get(term) ?? termForms(term);
  if (knownForms.size < REMEMBERED_TERMS) knownForms.set(term, forms);
  return forms;
}

function child(node: Node, key: string): Node | undefined {
  if (node.longer) {
    const [next, depth] = [new Map<string, Node>(), node.depth + 1];
    for (const pattern of node.longer) {
      const own = pattern.form[node.depth];
      let below = next.get(own);
      if (!below) next.set(own, (below = newNode(depth)));
      (pattern.form.length === depth ? (below.entries ??= []) : (below.longer ??= [])).push(pattern);
    }
    [node.next, node.longer] = [next, undefined];
  }
  return node.next?.get(key);
}

export class Matcher {
  readonly names: string[];
  private readonly root: Node;

  constructor(lists: readonly TermList[]) {
    this.names = lists.map((list) => list.name);
    const [written, others]: Pattern[][] = [[], []];
    lists.forEach(({ terms }, list) => {
      for (const term of terms)
        formsOf(term).forEach((form, at) => (at === 0 ? written : others).push({ list, term, form }));
    });
    // Forms as written come first, so that a match is credited to the term that is spelled like it.
    this.root = newNode(0, written.concat(others));
  }

  /** In text order. Within a list the longest match wins and none overlap; matches of different lists may. */
  match(tokens: readonly Token[]): Match[] {
    const found = this.occurrences(toWords(tokens));
    if (found.length < 2) return found;
    // A final 's makes a match worse, not longer: `friend's` is `friend` sooner than `friends`.
    const length = ({ first, last }: Match): number =>
      last - first - (tokens[last].text.toLowerCase() === POSSESSIVE ? 1.5 : 0);
    found.sort((a, b) => length(b) - length(a) || a.first - b.first);
    const taken = new Set<number>();
    const kept = found.filter(({ list, first, last }) => {
      const offset = list * tokens.length;
      for (let token = first; token <= last; token++) if (taken.has(offset + token)) return false;
      for (let token = first; token <= last; token++) taken.add(offset + token);
      return true;
    });
    return kept.sort((a, b) => a.first - b.first || a.list - b.list);
  }

  highlight(text: string): Highlight[] {
    const tokens = tokenize(text);
    return this.match(tokens).map(({ list, term, first, last }) => ({
      list: this.names[list],
      term,
      start: tokens[first].start,
      end: tokens[last].end,
    }));
  }

  /** Every term that the words hold, even inside a longer one, in no order and possibly more than once. */
  occurrences(words: readonly Word[]): Match[] {
    const found: Match[] = [];
    const report = (node: Node | undefined, first: Word, last: Word): void => {
      if (!node?.entries) return;
      for (const { list, term } of node.entries) found.push({ list, term, first: first.token, last: last.token });
    };

    for (let start = 0; start < words.length; start++) {
      let node: Node | undefined = this.root;
      for (let end = start; node && end < words.length; end++) {
        node = child(node, words[end].key);
        report(node, words[start], words[end]);
      }
      node = this.root;
      for (let end = start; node && end < words.length && words[end].capitals; end++) {
        node = child(node, capitalKey(words[end].key));
        report(node, words[start], words[end]);
      }
    }
    forEachRun(words, (key, first, last) => report(child(this.root, key), first, last));
    return found;
  }
}
