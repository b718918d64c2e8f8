import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Db } from '../project-file.ts';
import { hasSearchAids } from './aids.ts';
import { isOneRun, spellRuns } from './characters.ts';
import { parseSearch, type Term } from './syntax.ts';

/** Words end at spaces and punctuation. So emoji, marks and scripts that use no spaces are found as they are typed. */
const LITERAL = /^[^\p{L}\p{N}]*$|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** Anything else may be split into a phrase, which needs positions. */
const ONE_WORD = /^[\dA-Za-zÀ-ÖØ-öø-žЁА-яё]+\*?$/;

interface Index {
  table: string;
  finds(term: Term): boolean;
  phrase(term: Term): string;
}

interface Lookup {
  term: Term;
  exact: boolean;
  candidates?: Sql;
}

const WORDS: Index = {
  table: 'tweet_search',
  finds: ({ text }) => !LITERAL.test(text),
  // Inside quotes, nothing is syntax to FTS5.
  phrase: ({ text, prefix }) => `"${text.replaceAll('"', '""')}"${prefix ? '*' : ''}`,
};
const PREFIXES: Index = { ...WORDS, table: 'prefix_search', finds: ({ text }) => ONE_WORD.test(text) };
const CHARACTERS: Index = {
  table: 'character_search',
  finds: ({ text }) => LITERAL.test(text) && isOneRun(text),
  phrase: ({ text }) =>
    spellRuns(text)
      .map((run) => `"${run}"`)
      .join(' '),
};

function anyOf(index: Index, terms: Term[]): string {
  return `(${terms.map(index.phrase).join(' OR ')})`;
}

function matching({ table }: Index, expression: string): Sql {
  return sql`SELECT rowid AS id FROM ${raw(table)} WHERE ${raw(table)} MATCH ${expression}`;
}

/** An index's answer for the term. If it is not exact, the texts must be read too. */
function lookUp(indexes: Index[], term: Term): Lookup {
  const exact = indexes.find(({ finds }) => finds(term));
  const index = exact ?? indexes.find((each) => each === CHARACTERS && each.phrase(term));
  return { term, exact: exact !== undefined, candidates: index && matching(index, index.phrase(term)) };
}

/** The plus sign keeps SQLite from seeking by two such lists at once, and so trying every pair of their ids. */
function holdsAny(group: Lookup[]): Sql {
  const tests = group.map(({ term, exact, candidates }) => {
    const listed = candidates ? sql`+id IN (${candidates})` : sql`1`;
    return exact ? listed : sql`${listed} AND instr(text, ${term.text})`;
  });
  return sql`(${join(tests, ' OR ')})`;
}

/** For terms that no one index can find. It starts from one group's candidates, if any has them. */
function combined(groups: Lookup[][], without: Lookup[]): Sql {
  const isExact = (group: Lookup[]): boolean => group.every(({ exact }) => exact);
  const driver = groups.find((group) => group.every(({ candidates }) => candidates));
  const tests = groups.filter((group) => group !== driver || !isExact(group)).map(holdsAny);
  if (driver)
    tests.push(
      sql`id IN (${join(
        driver.map(({ candidates }) => candidates),
        ' UNION ALL ',
      )})`,
    );
  if (without.length > 0) tests.push(sql`NOT ${holdsAny(without)}`);
  const source = raw([...groups, without].every(isExact) ? 'INDEXED BY tweets_in_order' : 'NOT INDEXED');
  return sql`SELECT id FROM tweet_rows ${source} WHERE ${join(tests, ' AND ')}`;
}

/** The row ids that a text typed in the search box finds, some hidden rows among them; undefined if it asks for nothing. */
export function searchSql(db: Db, text: string): Sql | undefined {
  const { groups, without } = parseSearch(text);
  const terms = [...groups.flat(), ...without];
  if (terms.length === 0) return undefined;
  const indexes = hasSearchAids(db) ? [PREFIXES, WORDS, CHARACTERS] : [WORDS];

  const sole = indexes.find(({ finds }) => terms.every(finds));
  if (sole && groups.length > 0) {
    const wanted = `(${groups.map((group) => anyOf(sole, group)).join(' AND ')})`;
    return matching(sole, without.length > 0 ? `${wanted} NOT ${anyOf(sole, without)}` : wanted);
  }
  const lookUpAll = (group: Term[]): Lookup[] => group.map((term) => lookUp(indexes, term));
  return combined(groups.map(lookUpAll), lookUpAll(without));
}
