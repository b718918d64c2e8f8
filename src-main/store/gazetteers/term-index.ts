import sql from 'sql-template-tag';
import type { IndexStatus } from '../../contract/gazetteers.ts';
import { Matcher } from '../../gazetteer/matcher.ts';
import { toWords } from '../../gazetteer/words.ts';
import { tokenize } from '../../text/tokenizer.ts';
import { LAST_SHOWN_TWEET } from '../imports/imports.ts';
import type { Db } from '../project-file.ts';
import { row, rows, run, value } from '../sql.ts';
import { advanceListing, extendLists, HITS_AT_ONCE, noteListChanges } from './list-index.ts';
import { searchDocument, searchQuery } from './word-search.ts';

interface Position {
  termsDone: number;
  lastTweet: number;
  /** The last tweet of any finished import. */
  target: number;
}

interface Entry {
  id: number;
  text: string;
}

interface IndexedTerms {
  newest?: string;
  matcher: Matcher;
  ids: Map<string, number>;
}

const TWEETS_AT_ONCE = 50;

function position(db: Db): Position {
  return row<Position>(
    db,
    sql`SELECT revision = indexed_revision AS termsDone, last_tweet AS lastTweet, ${LAST_SHOWN_TWEET} AS target
        FROM gazetteer_state`,
  )!;
}

export function indexStatus(db: Db): IndexStatus {
  const { termsDone, lastTweet, target } = position(db);
  const share = lastTweet >= target ? 1 : lastTweet / target;
  return { complete: target === 0 || (share === 1 && termsDone === 1), share };
}

export function isIndexed(db: Db): boolean {
  return indexStatus(db).complete;
}

/** Works on the index for about this long, in one transaction. True if there is more to do. */
export function advanceIndex(db: Db, milliseconds: number): boolean {
  if (isIndexed(db)) return false;
  const deadline = performance.now() + milliseconds;
  db.transaction(() => {
    const { termsDone, lastTweet, target } = position(db);
    if (!termsDone) {
      while (followEdits(db, lastTweet)) if (performance.now() > deadline) return;
      run(db, sql`UPDATE gazetteer_state SET indexed_revision = revision`);
    }
    indexTweets(db, lastTweet, target, deadline);
  }).immediate();
  return !isIndexed(db);
}

/** Does a little of what the latest edits ask for. False if nothing was left. */
function followEdits(db: Db, lastTweet: number): boolean {
  return advanceTerm(db) || advanceListing(db) || noteNewTerms(db, lastTweet) || noteListChanges(db);
}

function noteNewTerms(db: Db, lastTweet: number): boolean {
  const newest = value<number>(db, sql`SELECT coalesce(max(id), 0) FROM indexed_terms`);
  const added = run(
    db,
    sql`INSERT OR IGNORE INTO indexed_terms (identity, text) SELECT identity, text FROM terms
        WHERE state <> 'dismissed' AND identity NOT IN (SELECT identity FROM indexed_terms)`,
  );
  if (lastTweet > 0) run(db, sql`INSERT INTO unfinished_terms SELECT id FROM indexed_terms WHERE id > ${newest}`);
  return added > 0;
}

/** Finds a new term's next hits in the tweets that have been read. */
function advanceTerm(db: Db): boolean {
  const next = row<Entry & { after: number }>(
    db,
    sql`SELECT id, text, (SELECT coalesce(max(tweet), 0) FROM term_hits WHERE term = id) AS after
        FROM unfinished_terms CROSS JOIN indexed_terms ON id = term LIMIT 1`,
  );
  if (!next) return false;
  const found = run(
    db,
    sql`INSERT OR IGNORE INTO term_hits SELECT ${next.id}, rowid FROM word_index
        WHERE word_index MATCH ${searchQuery(next.text)} AND rowid > ${BigInt(next.after)}
        ORDER BY rowid LIMIT ${HITS_AT_ONCE}`,
  );
  if (found < HITS_AT_ONCE) run(db, sql`DELETE FROM unfinished_terms WHERE term = ${next.id}`);
  return true;
}

function indexTweets(db: Db, after: number, target: number, deadline: number): void {
  if (after >= target) return;
  let lastTweet = after;
  const { matcher, ids } = indexedTerms(db);
  const addWords = db.prepare('INSERT INTO word_index (rowid, words) VALUES (?, ?)');
  const addHit = db.prepare('INSERT OR IGNORE INTO term_hits VALUES (?, ?)');
  do {
    const next = sql`SELECT id, text FROM tweet_rows WHERE id > ${lastTweet} ORDER BY id LIMIT ${TWEETS_AT_ONCE}`;
    for (const { id, text } of rows<Entry>(db, next)) {
      const words = toWords(tokenize(text));
      addWords.run(id, searchDocument(words));
      for (const { term } of matcher.occurrences(words)) addHit.run(ids.get(term), id);
      lastTweet = id;
    }
  } while (lastTweet < target && performance.now() < deadline);
  extendLists(db, after);
  run(db, sql`UPDATE gazetteer_state SET last_tweet = ${lastTweet}`);
}

const known = new WeakMap<Db, IndexedTerms>();

function indexedTerms(db: Db): IndexedTerms {
  // Rows are only ever appended, so the last one tells whether the table has changed.
  const newest = value<string>(db, sql`SELECT id || ' ' || text FROM indexed_terms ORDER BY id DESC`);
  let terms = known.get(db);
  if (!terms || terms.newest !== newest) {
    const ids = new Map(rows<Entry>(db, sql`SELECT id, text FROM indexed_terms`).map(({ id, text }) => [text, id]));
    known.set(db, (terms = { newest, ids, matcher: new Matcher([{ name: '', terms: [...ids.keys()] }]) }));
  }
  return terms;
}
