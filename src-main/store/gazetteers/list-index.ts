import sql from 'sql-template-tag';
import type { Db } from '../project-file.ts';
import { row, run, value } from '../sql.ts';

interface Listing {
  term: number;
  list: number;
  after: number;
  isListed: number;
}

/** A millisecond or two of work. */
export const HITS_AT_ONCE: number = 200;
const WANTED = sql`SELECT indexed_terms.id AS term, list FROM terms CROSS JOIN indexed_terms USING (identity)
  WHERE state = 'on'`;
const COUNTED = sql`SELECT term, list FROM listed_terms`;

/** Notes the terms that have joined or left a list. All terms must be indexed, and no listing unfinished. */
export function noteListChanges(db: Db): boolean {
  const leaving = sql`SELECT * FROM (${COUNTED} EXCEPT ${WANTED})`;
  const joining = sql`SELECT * FROM (${WANTED} EXCEPT ${COUNTED})`;
  const changes = run(db, sql`INSERT INTO unfinished_listings (term, list) ${leaving} UNION ALL ${joining}`);
  if (changes === 0) return false;
  run(db, sql`DELETE FROM listed_terms WHERE (term, list) IN (${leaving})`);
  run(db, sql`INSERT INTO listed_terms ${joining}`);
  return true;
}

/** Puts list_hits right for the next hits of such a term. False if there is none. */
export function advanceListing(db: Db): boolean {
  const next = row<Listing>(
    db,
    sql`SELECT term, list, last_tweet AS after, (term, list) IN (${COUNTED}) AS isListed FROM unfinished_listings LIMIT 1`,
  );
  if (!next) return false;
  const { term, list, after, isListed } = next;
  const remaining = sql`SELECT tweet FROM term_hits WHERE term = ${term} AND tweet > ${after} ORDER BY tweet`;
  const hits = sql`${remaining} LIMIT ${HITS_AT_ONCE}`;
  run(
    db,
    isListed
      ? sql`INSERT OR IGNORE INTO list_hits SELECT ${list}, tweet FROM (${hits})`
      : sql`DELETE FROM list_hits WHERE list = ${list} AND tweet IN (${hits})
            AND NOT EXISTS (SELECT 1 FROM term_hits CROSS JOIN listed_terms USING (term)
              WHERE term_hits.tweet = list_hits.tweet AND listed_terms.list = ${list})`,
  );
  const reached = value<number>(db, sql`${remaining} LIMIT 1 OFFSET ${HITS_AT_ONCE - 1}`);
  const listing = sql`term = ${term} AND list = ${list}`;
  if (reached === undefined) run(db, sql`DELETE FROM unfinished_listings WHERE ${listing}`);
  else run(db, sql`UPDATE unfinished_listings SET last_tweet = ${reached} WHERE ${listing}`);
  return true;
}

/** Adds the tweets after this one, whose term hits have just been written. */
export function extendLists(db: Db, lastTweet: number): void {
  run(
    db,
    sql`INSERT OR IGNORE INTO list_hits
        SELECT list, tweet FROM term_hits CROSS JOIN listed_terms USING (term) WHERE tweet > ${lastTweet}`,
  );
}
