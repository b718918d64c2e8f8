// Turns a filter into SQL that reads narrow indexes only. Every query here has the one column `id`, and alias `s`.
import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Filter } from '../contract/corpus.ts';
import { tweetsMatching } from './gazetteers/conditions.ts';
import { requireList } from './gazetteers/lists.ts';
import type { Db } from './project-file.ts';
import { searchSql } from './search/query.ts';
import { count, listed, value } from './sql.ts';

/** One condition in two forms: a test of the tweet `s.id`, and if an index can list them, all that pass it. */
export interface Clause {
  test: Sql;
  members?: Sql;
  /** All that fail it. */
  outsiders?: Sql;
  /** Its test looks the one tweet up, without listing the members first. */
  probes?: boolean;
  /** Its members, or outsiders, come in the order of their ids. Merging with them beats making a set of them. */
  sorted?: boolean;
  /** Its members are usually a handful. */
  few?: boolean;
}

const ALL_ROWS = sql`SELECT id FROM tweet_rows INDEXED BY tweets_in_order`;
/** Looking up this many tweets one by one takes as long as reading a million ids in order. */
const MANY = 80_000n;

export function inTable(table: string, where: Sql = sql`1`, key: string = 'tweet'): Clause {
  return {
    test: sql`EXISTS (SELECT 1 FROM ${raw(table)} WHERE ${raw(key)} = s.id AND ${where})`,
    members: sql`SELECT ${raw(key)} AS id FROM ${raw(table)} WHERE ${where}`,
    probes: true,
  };
}

/** The plus sign keeps the planner from driving the query by this clause in place of the chosen one. */
export function inSet(members: Sql): Clause {
  return { test: sql`+s.id IN (${members})`, members };
}

export function not({ test, members, probes, sorted }: Clause): Clause {
  return { test: sql`NOT (${test})`, outsiders: members, probes, sorted };
}

export function among(tweets: readonly number[]): Clause {
  const members = sql`${ALL_ROWS} WHERE id IN (${listed(tweets)})`;
  return { ...inSet(members), few: true };
}

export const IN_TEST: Clause = inTable('test_tweets');
export const IN_SAMPLE: Clause = inTable('test_tweets', sql`origin = 'sample'`);
export const HAS_VERDICT: Clause = inTable('verdicts');
export const LABELLED: Clause = inTable('verdicts', sql`class IS NOT NULL`);
export const DISPUTED: Clause = inTable('verdicts', sql`class IS NULL`);
export const DEFERRED: Clause = { ...inTable('deferred'), few: true };

/** Test tweets that await their label. Nothing that she sees may depend on a model's opinion of them. */
export const SEALED: Clause = inSet(
  sql`SELECT tweet AS id FROM test_tweets t
      WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.tweet = t.tweet AND class IS NOT NULL)`,
);

/** Reads the tweet's whole row. */
const IN_VIEW: Clause = inTable('tweets', sql`1`, 'id');

/** The same, from one list of the hidden tweets, which is quicker for many. */
const VISIBLE: Clause = not(
  inSet(sql`SELECT id FROM tweet_rows INDEXED BY deleted_tweets WHERE deleted <> 0
            UNION ALL SELECT id FROM tweet_rows WHERE import IN (SELECT id FROM imports WHERE state <> 'done')`),
);

const STATUSES: Record<NonNullable<Filter['status']>, Clause> = {
  labelled: LABELLED,
  unlabelled: not(HAS_VERDICT),
  disputed: DISPUTED,
  later: DEFERRED,
  noted: inTable('notes'),
};

export function modelOf({ model }: Pick<Filter, 'model'>): Sql {
  return model === undefined ? sql`(SELECT id FROM models WHERE active = 1)` : sql`${model}`;
}

export function usesPredictions({ predicted, minConfidence, maxConfidence }: Filter): boolean {
  return Boolean(predicted?.length) || minConfidence !== undefined || maxConfidence !== undefined;
}

export function labelledBy(annotator: string): Clause {
  return inTable('labels', sql`annotator = ${annotator}`);
}

export function groupOf(tweet: number): Clause {
  const members = sql`SELECT tweet AS id FROM duplicates WHERE first = (SELECT first FROM duplicates WHERE tweet = ${tweet})
                      UNION SELECT id FROM tweet_rows WHERE id = ${tweet}`;
  return { ...inSet(members), few: true };
}

function searchClauses(db: Db, text: string): Clause[] {
  const { wanted, unwanted } = searchSql(db, text);
  const orWithId = (members: Sql): Sql =>
    /^\s*\S*\d\S*\s*$/.test(text)
      ? sql`SELECT id FROM (${members} UNION SELECT id FROM tweet_rows WHERE tweet_id = ${text.trim()})`
      : members;
  const clauseOf = (members: Sql): Clause => ({ ...inSet(members), sorted: true });
  return [...wanted.map(orWithId).map(clauseOf), ...unwanted.map(clauseOf).map(not)];
}

export function oneOfClasses(codes: string[], field: Sql = sql`class`): Sql {
  return codes.length === 1 ? sql`${field} = ${codes[0]}` : sql`${field} IN (${listed(codes)})`;
}

function predictionClause(filter: Filter): Clause {
  const { predicted, minConfidence, maxConfidence } = filter;
  const conditions = [sql`model = ${modelOf(filter)}`];
  if (predicted?.length) conditions.push(oneOfClasses(predicted));
  // The index by class has the tweets in imported order, so it serves better than the one by confidence.
  const confidence = predicted?.length ? sql`+confidence` : sql`confidence`;
  // Told that most pass, SQLite reads the first page off the table, in place of sorting all that do.
  if (minConfidence !== undefined) conditions.push(sql`likely(${confidence} >= ${minConfidence})`);
  if (maxConfidence !== undefined) conditions.push(sql`likely(${confidence} <= ${maxConfidence})`);
  return { ...inTable('predictions', join(conditions, ' AND ')), sorted: predicted?.length === 1 };
}

function disagreementClause(filter: Filter): Clause {
  const predicted = sql`(SELECT p.class FROM predictions p WHERE model = ${modelOf(filter)} AND p.tweet = verdicts.tweet)`;
  return inTable('verdicts', sql`class <> ${predicted}`);
}

/** Those that usually leave the fewest tweets come first. */
export function filterClauses(db: Db, filter: Filter): Clause[] {
  const { tweets, duplicatesOf, author, status, labels, annotator, search, list, term, split, except } = filter;
  return [
    tweets && among(tweets),
    duplicatesOf !== undefined && groupOf(duplicatesOf),
    author !== undefined && inSet(sql`SELECT id FROM tweet_rows WHERE user_id = ${author}`),
    status && status !== 'labelled' && STATUSES[status],
    ...(search === undefined ? [] : searchClauses(db, search)),
    term && inSet(tweetsMatching(db, term)),
    filter.disagrees && disagreementClause(filter),
    labels?.length && inTable('verdicts', oneOfClasses(labels)),
    split && (split === 'test' ? IN_TEST : not(IN_TEST)),
    status === 'labelled' && LABELLED,
    annotator !== undefined && labelledBy(annotator),
    list && { ...inTable('list_hits', sql`list = ${requireList(db, list).id}`), sorted: true },
    usesPredictions(filter) && predictionClause(filter),
    filter.import !== undefined &&
      inSet(sql`SELECT id FROM tweet_rows WHERE import = ${filter.import} AND deleted = 0`),
    except && not(among(except)),
  ].filter((clause) => typeof clause === 'object');
}

/** The test that a tweet is visible and passes every clause. Say so if only a few will be tested. */
export function allPass(clauses: readonly Clause[], { few }: Pick<Clause, 'few'> = {}): Sql {
  return join(
    [...clauses, few ? IN_VIEW : VISIBLE].map(({ test }) => sql`(${test})`),
    ' AND ',
  );
}

/**
 * The visible tweets that pass every clause, found from the first that can list its members. It takes an ORDER BY, which
 * is quickest by id in the given direction.
 */
export function select(clauses: readonly Clause[], direction: Sql = sql`ASC`): Sql {
  const driver = clauses.find(({ members }) => members);
  const [others, source] = [clauses.filter((clause) => clause !== driver), driver?.members ?? ALL_ROWS];
  const merged = others.filter(({ sorted, probes }) => sorted && !probes);
  const merges = merged.map(({ members, outsiders }) =>
    members ? sql`INTERSECT ${members}` : sql`EXCEPT ${outsiders}`,
  );
  // With a LIMIT, SQLite keeps the merge's own order, and does not repeat the other tests in each of its parts.
  const found = merged.length > 0 ? sql`${source} ${join(merges, ' ')} ORDER BY 1 ${direction} LIMIT -1` : source;
  const tested = others.filter((clause) => !merged.includes(clause));
  return sql`SELECT s.id AS id FROM (${found}) s WHERE ${allPass(tested, driver)}`;
}

/** Where all clauses but one only leave tweets out, it is quicker to subtract those than to test every member. */
function countBySubtracting(db: Db, clauses: readonly Clause[], only: Clause | undefined): number {
  const lists = [VISIBLE, ...clauses].flatMap(({ outsiders }) =>
    outsiders ? [sql`SELECT id FROM (${outsiders})`] : [],
  );
  const all = sql`SELECT count(*) FROM (${only?.members ?? sql`tweet_rows`})`;
  const left = sql`SELECT count(*) FROM (${join(lists, ' UNION ')} LIMIT -1) s WHERE ${only?.test ?? sql`1`}`;
  return value(db, sql`SELECT (${all}) - (${left})`)!;
}

export function countPassing(db: Db, clauses: readonly Clause[]): number {
  const [first, ...others] = clauses.filter(({ outsiders }) => !outsiders);
  const excludesMany = clauses.some(({ outsiders, sorted }) => outsiders && sorted);
  if (!first || (others.length === 0 && first.probes && !excludesMany)) return countBySubtracting(db, clauses, first);
  const isLong = others.length > 0 && first.members && count(db, sql`${first.members} LIMIT ${MANY}`) === Number(MANY);
  return count(db, select(isLong ? clauses.map((clause) => ({ ...clause, probes: false })) : clauses));
}

/** The row ids of the tweets that a filter finds, in no order. */
export function selectTweets(db: Db, filter: Filter): Sql {
  return select(filterClauses(db, filter));
}
