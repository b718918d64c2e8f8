import sql, { raw, type Sql } from 'sql-template-tag';
import type { Filter, Sort } from '../../contract/corpus.ts';
import {
  allPass,
  countPassing,
  filterClauses,
  modelOf,
  not,
  oneOfClasses,
  SEALED,
  select,
  usesPredictions,
  type Clause,
} from '../filter.ts';
import type { Db } from '../project-file.ts';
import { column, count } from '../sql.ts';

/** Up to this many tweets are quicker to sort than to pick out of an index that is sorted already. */
const FEW = 10_000;

export interface View {
  filter: Filter;
  sort: Sort;
}

export interface PageRequest extends View {
  offset: number;
  limit: number;
}

/** What the corpus table shows for a filter. A sealed tweet that turned up under "predicted" would give the guess away. */
export function shownClauses(db: Db, filter: Filter): Clause[] {
  return [...filterClauses(db, filter), ...(usesPredictions(filter) ? [not(SEALED)] : [])];
}

export function countShown(db: Db, filter: Filter): number {
  return countPassing(db, shownClauses(db, filter));
}

/** The tweets that have a value to sort by, with that value as `key`. */
function sortKeys(by: Exclude<Sort['by'], 'imported'>, filter: Filter): Sql {
  // Passing over other classes within the sorted index spares a look-up for each of their tweets.
  const wanted = filter.predicted?.length
    ? oneOfClasses(filter.predicted, raw(by === 'predicted' ? 'class' : '+class'))
    : sql`1`;
  const predictions = (field: string): Sql =>
    sql`SELECT tweet AS id, ${raw(field)} AS key FROM predictions
        WHERE model = ${modelOf(filter)} AND ${wanted} AND +tweet NOT IN (${SEALED.members})`;
  return {
    date: sql`SELECT id, created_at AS key FROM tweet_rows WHERE created_at IS NOT NULL`,
    author: sql`SELECT id, user_id AS key FROM tweet_rows WHERE user_id IS NOT NULL`,
    label: sql`SELECT tweet AS id, class AS key FROM verdicts WHERE class IS NOT NULL`,
    predicted: predictions('class'),
    confidence: predictions('confidence'),
    positive: predictions('positive'),
  }[by];
}

export function pageOfIds(db: Db, { filter, sort, offset, limit }: PageRequest): number[] {
  const clauses = shownClauses(db, filter);
  const direction = raw(sort.descending ? 'DESC' : 'ASC');
  const shown = select(clauses, direction);
  const page = (query: Sql, skipped: number = offset, size: number = limit): number[] =>
    column(db, sql`${query} LIMIT ${BigInt(size)} OFFSET ${BigInt(skipped)}`);
  if (sort.by === 'imported') return page(sql`${shown} ORDER BY s.id ${direction}`);

  const keys = sortKeys(sort.by, filter);
  const keyOfTweet = sql`(SELECT key FROM (${keys}) k WHERE k.id = s.id)`;
  if (count(db, sql`${shown} LIMIT ${BigInt(FEW)}`) < FEW)
    return page(sql`${shown} ORDER BY ${keyOfTweet} ${direction} NULLS LAST, s.id ${direction}`);

  const keyed = sql`SELECT s.id FROM (${keys}) s WHERE ${allPass(clauses)}`;
  const found = page(sql`${keyed} ORDER BY s.key ${direction}, s.id ${direction}`);
  if (found.length === limit) return found;
  const skipped = found.length > 0 ? 0 : offset - count(db, keyed);
  const rest = sql`${shown} AND ${keyOfTweet} IS NULL ORDER BY s.id ${direction}`;
  return [...found, ...page(rest, skipped, limit - found.length)];
}

export function orderOf(db: Db, view: View): Int32Array {
  return Int32Array.from(pageOfIds(db, { ...view, offset: 0, limit: Number.MAX_SAFE_INTEGER }));
}
