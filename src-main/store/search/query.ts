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

/** Queries for row ids, some hidden rows among them. A tweet must be in all that are wanted, and in no other. */
export interface Found {
  wanted: Sql[];
  unwanted: Sql[];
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

/** For terms that no index can find alone. It starts from one group's candidates, if any has them. */
function byReading(groups: Lookup[][], without: Lookup[]): Sql {
  const driver = groups.find((group) => group.every(({ candidates }) => candidates));
  const tests = groups.filter((group) => group !== driver || group.some(({ exact }) => !exact)).map(holdsAny);
  if (driver)
    tests.push(
      sql`id IN (${join(
        driver.map(({ candidates }) => candidates),
        ' UNION ALL ',
      )})`,
    );
  if (without.length > 0) tests.push(sql`NOT ${holdsAny(without)}`);
  return sql`SELECT id FROM tweet_rows NOT INDEXED WHERE ${join(tests, ' AND ')}`;
}

/** A query for each index that the terms need. */
function holdingAny(indexes: Index[], terms: Term[]): Sql[] {
  const byIndex = Map.groupBy(terms, (term) => indexes.find(({ finds }) => finds(term))!);
  return [...byIndex].map(([index, own]) => matching(index, anyOf(index, own)));
}

function holdingAll(indexes: Index[], groups: Term[][]): Sql[] {
  const byIndex = Map.groupBy(groups, (group) => indexes.find(({ finds }) => group.every(finds)));
  return [...byIndex].flatMap(([index, own]) =>
    index
      ? [matching(index, own.map((group) => anyOf(index, group)).join(' AND '))]
      : own.map((group) => sql`SELECT id FROM (${join(holdingAny(indexes, group), ' UNION ')})`),
  );
}

/** What a text typed in the search box finds. */
export function searchSql(db: Db, text: string): Found {
  const { groups, without } = parseSearch(text);
  const indexes = hasSearchAids(db) ? [PREFIXES, WORDS, CHARACTERS] : [WORDS];
  if ([...groups.flat(), ...without].every((term) => indexes.some(({ finds }) => finds(term))))
    return { wanted: holdingAll(indexes, groups), unwanted: holdingAny(indexes, without) };
  const lookUpAll = (group: Term[]): Lookup[] => group.map((term) => lookUp(indexes, term));
  return { wanted: [byReading(groups.map(lookUpAll), lookUpAll(without))], unwanted: [] };
}
