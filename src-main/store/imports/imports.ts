// An import's life: running and hidden, then done, or else discarded and erased. Call the writers in a transaction.
import sql, { type Sql } from 'sql-template-tag';
import type { ImportNotice, ImportReport, NoticeKind, PastImport } from '../../contract/imports.ts';
import { forgetTweets } from '../actions.ts';
import type { Db } from '../project-file.ts';
import { column, listed, row, rows, run, value } from '../sql.ts';
import { forgetDuplicates, lastTweet } from './duplicates.ts';

export interface ImportOwner {
  host: string;
  pid: number;
}

export interface UnfinishedImport extends ImportOwner {
  id: number;
  state: 'running' | 'discarded';
  heartbeat: number;
}

/** How far a derived index must have come to miss nothing. */
export const LAST_SHOWN_TWEET: Sql = sql`coalesce((
  SELECT max((SELECT max(id) FROM tweet_rows WHERE import = imports.id AND deleted = 0))
  FROM imports WHERE state = 'done'), 0)`;

export function unfinishedImport(db: Db): UnfinishedImport | undefined {
  return row(db, sql`SELECT id, state, host, pid, heartbeat FROM imports WHERE state <> 'done' ORDER BY id LIMIT 1`);
}

/** With no tweet to look up, nobody misses these indexes. Every import restores them before it finishes. */
export function suspendIndexesIfEmpty(db: Db): boolean {
  if (lastTweet(db) > 0) return false;
  for (const name of ['tweet_id', 'author', 'date']) db.exec(`DROP INDEX IF EXISTS tweets_by_${name}`);
  return true;
}

export function startImport(db: Db, fileName: string, action: number, { host, pid }: ImportOwner): number {
  return value<number>(
    db,
    sql`INSERT INTO imports (file_name, at, state, host, pid, heartbeat, action)
        VALUES (${fileName}, ${new Date().toISOString()}, 'running', ${host}, ${pid}, ${Date.now()}, ${action})
        RETURNING id`,
  )!;
}

/** False if the import has been taken for dead in the meantime. */
export function keepAlive(db: Db, id: number): boolean {
  return run(db, sql`UPDATE imports SET heartbeat = ${Date.now()} WHERE id = ${id} AND state = 'running'`) > 0;
}

/** The one change that makes all of its tweets appear. */
export function finishImport(db: Db, id: number, report: ImportReport): void {
  run(
    db,
    sql`UPDATE imports SET state = 'done', report = ${JSON.stringify(report)}, host = NULL, pid = NULL, heartbeat = NULL
        WHERE id = ${id}`,
  );
}

export function discardImport(db: Db, id: number): void {
  run(db, sql`UPDATE imports SET state = 'discarded' WHERE id = ${id}`);
}

/** Erases up to `limit` rows of a discarded import, and at last the import itself. */
export function eraseSome(db: Db, id: number, limit: number): void {
  const ids = column<number>(db, sql`SELECT id FROM tweet_rows WHERE import = ${id} LIMIT ${limit}`);
  if (ids.length > 0) {
    const tweets = listed(ids);
    forgetTweets(db, tweets);
    forgetDuplicates(db, Math.min(...ids));
    run(
      db,
      sql`INSERT INTO tweet_search (tweet_search, rowid, text)
          SELECT 'delete', id, text FROM tweet_rows WHERE id IN (${tweets})`,
    );
    run(db, sql`DELETE FROM predictions WHERE model IN (SELECT id FROM models) AND tweet IN (${tweets})`);
    run(db, sql`DELETE FROM tweet_rows WHERE id IN (${tweets})`);
    return;
  }
  const erased =
    run(db, sql`DELETE FROM import_notices WHERE import = ${id} LIMIT ${limit}`) +
    run(db, sql`DELETE FROM import_repeats WHERE import = ${id} LIMIT ${limit}`) +
    run(db, sql`DELETE FROM import_repeated_labels WHERE import = ${id} LIMIT ${limit}`);
  if (erased === 0) run(db, sql`DELETE FROM imports WHERE id = ${id}`);
}

/** Newest first. */
export function pastImports(db: Db): PastImport[] {
  return rows<{ id: number; fileName: string; at: string; report: string }>(
    db,
    sql`SELECT id, file_name AS fileName, at, report FROM imports WHERE state = 'done' ORDER BY id DESC`,
  ).map(({ report, ...entry }) => ({ ...entry, ...(JSON.parse(report) as ImportReport) }));
}

export function addNotices(db: Db, id: number, notices: readonly ImportNotice[]): void {
  for (const { kind, file, line, detail } of notices) {
    run(
      db,
      sql`INSERT INTO import_notices (import, kind, file, line, detail) VALUES (${id}, ${kind}, ${file}, ${line}, ${detail})`,
    );
  }
}

export function readNotices(db: Db, id: number, kind: NoticeKind, offset: number, limit: number): ImportNotice[] {
  return rows(
    db,
    sql`SELECT kind, file, line, detail FROM import_notices WHERE import = ${id} AND kind = ${kind}
        ORDER BY id LIMIT ${limit} OFFSET ${offset}`,
  );
}
