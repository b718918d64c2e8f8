/** A project's first import builds these last, which is several times quicker than keeping them up row by row. */
export const LOOKUP_INDEXES: readonly string[] = [
  'CREATE INDEX IF NOT EXISTS tweets_by_tweet_id ON tweet_rows (tweet_id, digest)',
  'CREATE INDEX IF NOT EXISTS tweets_by_author ON tweet_rows (user_id) WHERE user_id IS NOT NULL',
  'CREATE INDEX IF NOT EXISTS tweets_by_date ON tweet_rows (created_at) WHERE created_at IS NOT NULL',
];

/**
 * SQLite's tokenizer knows Unicode 6.1, and takes any later character for a letter. So "clubfoot🥰" would be one word,
 * and so would a mention between the invisible marks of text direction that X puts around it.
 */
const LATER_SYMBOLS: string = [
  [0x2066, 0x2069],
  [0x20ba, 0x20c1],
  [0x23f4, 0x23ff],
  [0x1f300, 0x1faff],
]
  .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)))
  .join('');

export const SEARCH_TOKENIZER: string = `"unicode61 remove_diacritics 2 separators '${LATER_SYMBOLS}'"`;

export const tweetSchema: string = `
-- A 'running' import belongs to the process that last wrote its heartbeat. A 'discarded' one only waits to be erased.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  file_name TEXT NOT NULL,
  at TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'done' CHECK (state IN ('running', 'done', 'discarded')),
  host TEXT,
  pid INTEGER,
  heartbeat INTEGER,
  action INTEGER,
  report TEXT
) STRICT;

-- Ids follow the order of import and are never reused. Two different texts that came with one tweet_id are two rows,
-- told apart by their digest. Dates are ISO 8601 in UTC, and extra is a JSON object of strings.
CREATE TABLE tweet_rows (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  import INTEGER NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  digest INTEGER NOT NULL DEFAULT 0,
  tweet_id TEXT NOT NULL,
  user_id TEXT,
  created_at TEXT,
  retweet_of TEXT,
  text TEXT NOT NULL,
  extra TEXT
) STRICT;
${LOOKUP_INDEXES.join(';\n')};
CREATE INDEX tweets_by_import ON tweet_rows (import, deleted);

-- What everything else reads: no deleted tweet, and nothing of an unfinished import.
CREATE VIEW tweets AS SELECT * FROM tweet_rows
WHERE deleted = 0 AND import NOT IN (SELECT id FROM imports WHERE state <> 'done');

-- Tweets that a later import held too, and that therefore outlive the import that added them.
CREATE TABLE import_repeats (
  import INTEGER NOT NULL,
  tweet INTEGER NOT NULL,
  is_test INTEGER NOT NULL,
  PRIMARY KEY (import, tweet)
) STRICT, WITHOUT ROWID;

-- The labels that it gave them, which likewise outlive the import that brought them first.
CREATE TABLE import_repeated_labels (
  import INTEGER NOT NULL,
  tweet INTEGER NOT NULL,
  annotator TEXT NOT NULL,
  class TEXT NOT NULL,
  PRIMARY KEY (import, tweet, annotator, class)
) STRICT, WITHOUT ROWID;

CREATE TABLE import_notices (
  id INTEGER PRIMARY KEY,
  import INTEGER NOT NULL,
  kind TEXT NOT NULL,
  file TEXT NOT NULL,
  line INTEGER NOT NULL,
  detail TEXT NOT NULL
) STRICT;
CREATE INDEX notices_by_kind ON import_notices (import, kind);

-- Retweets and near-duplicates. A tweet with no row here stands alone; a group is named by its first tweet,
-- which has a row too, and may since have been deleted.
CREATE TABLE duplicates (tweet INTEGER PRIMARY KEY, first INTEGER NOT NULL) STRICT;
CREATE INDEX duplicates_by_first ON duplicates (first);

-- Pairs of a hash and the first tweet of a group, as int32, for the tweets up to last_tweet. They are appended and
-- searched in memory, because an index of random hashes would be rewritten by every small transaction.
CREATE TABLE duplicate_keys (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  last_tweet INTEGER NOT NULL,
  pairs BLOB NOT NULL
) STRICT;

-- Holds hidden and deleted rows too, so join it to the tweets view.
CREATE VIRTUAL TABLE tweet_search USING fts5(
  text, content = 'tweet_rows', content_rowid = 'id', columnsize = 0,
  tokenize = ${SEARCH_TOKENIZER}
);
-- Terms gather in memory up to this many bytes, so that a transaction writes one segment and little needs merging.
INSERT INTO tweet_search (tweet_search, rank) VALUES ('hashsize', 32000000), ('automerge', 16), ('crisismerge', 32);
`;
