// Fills prefix_search and character_search. Until they are complete a search finds the same tweets, more slowly.
import sql from 'sql-template-tag';
import { LAST_SHOWN_TWEET } from '../imports/imports.ts';
import type { Db } from '../project-file.ts';
import { rows, run, value } from '../sql.ts';
import { spellCharacters } from './characters.ts';

const MERGED_PAGES = 20n;

export function hasSearchAids(db: Db): boolean {
  return value(db, sql`SELECT last_tweet >= ${LAST_SHOWN_TWEET} FROM search_state`) === 1;
}

/** Adds up to `limit` tweets. Call it in a transaction. */
export function extendSearchAids(db: Db, limit: number): void {
  const tweets = rows<{ id: number; text: string }>(
    db,
    sql`SELECT id, text FROM tweet_rows WHERE id > (SELECT last_tweet FROM search_state) ORDER BY id LIMIT ${limit}`,
  );
  if (tweets.length === 0) return;
  const [first, last] = [tweets[0].id, tweets[tweets.length - 1].id];
  run(
    db,
    sql`INSERT INTO prefix_search (rowid, text) SELECT id, text FROM tweet_rows WHERE id BETWEEN ${first} AND ${last}`,
  );
  const addCharacters = db.prepare('INSERT INTO character_search (rowid, characters) VALUES (?, ?)');
  for (const { id, text } of tweets) {
    const characters = spellCharacters(text);
    if (characters) addCharacters.run(id, characters);
  }
  // An import leaves large segments, which some later small one would otherwise have to merge all at once.
  run(db, sql`INSERT INTO tweet_search (tweet_search, rank) VALUES ('merge', ${MERGED_PAGES})`);
  run(db, sql`UPDATE search_state SET last_tweet = ${last}`);
}
