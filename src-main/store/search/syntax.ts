export interface Term {
  text: string;
  prefix: boolean;
}

export interface Search {
  /** A tweet must hold one term of each group. */
  groups: Term[][];
  without: Term[];
}

const PIECE = /(?<minus>-(?=\S))?(?:["“”](?<phrase>[^"“”]*)["“”]?(?<star>\*)?|(?<word>\S+))/gu;

export function parseSearch(text: string): Search {
  const search: Search = { groups: [], without: [] };
  let alternative = false;
  const pieces = [...text.toWellFormed().replaceAll('\0', ' ').matchAll(PIECE)];
  for (const [index, piece] of pieces.entries()) {
    const { minus, phrase, star, word } = piece.groups as Record<string, string | undefined>;
    if (/^(OR|AND)$/.test(piece[0]) && search.groups.length > 0) {
      alternative = word === 'OR' && index < pieces.length - 1;
      continue;
    }
    const term = { text: phrase ?? word!, prefix: Boolean(star ?? word?.endsWith('*')) };
    if (!term.text.trim()) continue;
    if (minus) search.without.push(term);
    else if (alternative) search.groups.at(-1)!.push(term);
    else search.groups.push([term]);
    alternative = false;
  }
  return search;
}
