import sql, { type Sql } from 'sql-template-tag';
import { termIdentity } from '../../gazetteer/term.ts';
import type { Db } from '../project-file.ts';
import { value } from '../sql.ts';
import { searchQuery } from './word-search.ts';

/** The id under which term_hits has the term, if a list has ever had it and it has been looked up. */
export function indexedTerm(db: Db, term: string): number | undefined {
  return value(
    db,
    sql`SELECT id FROM indexed_terms WHERE identity = ${termIdentity(term)} AND id NOT IN unfinished_terms`,
  );
}

/**
 * The distinct ids, as column `id`, of the tweets that hold `term`. Hidden and deleted tweets are among them, and they
 * may be out of date until `isIndexed` is true.
 */
export function tweetsMatching(db: Db, term: string): Sql {
  const id = indexedTerm(db, term);
  return id === undefined
    ? sql`SELECT rowid AS id FROM word_index WHERE word_index MATCH ${searchQuery(term)}`
    : sql`SELECT tweet AS id FROM term_hits WHERE term = ${id}`;
}
