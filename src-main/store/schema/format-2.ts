import { SEARCH_TOKENIZER } from './tweets.ts';

/** All of it is derived, and starts empty. */
export const format2Schema: string = `
-- Two aids to tweet_search, which hold the rows up to last_tweet. They are filled after an import, not to slow it.
CREATE TABLE search_state (last_tweet INTEGER NOT NULL) STRICT;
INSERT INTO search_state VALUES (0);

-- The same words without their positions, and with their first one and two letters.
CREATE VIRTUAL TABLE prefix_search USING fts5(
  text, content = '', columnsize = 0, detail = none, prefix = '1 2', tokenize = ${SEARCH_TOKENIZER}
);

-- Emoji, punctuation and scripts without spaces, with a token for each character.
CREATE VIRTUAL TABLE character_search USING fts5(characters, content = '', contentless_delete = 1, tokenize = 'ascii');

CREATE TRIGGER forget_search AFTER DELETE ON tweet_rows WHEN old.id <= (SELECT last_tweet FROM search_state) BEGIN
  INSERT INTO prefix_search (prefix_search, rowid, text) VALUES ('delete', old.id, old.text);
  DELETE FROM character_search WHERE rowid = old.id;
END;

-- A common term has too many hits for one short transaction. Of these terms, term_hits has only the first so far.
CREATE TABLE unfinished_terms (term INTEGER PRIMARY KEY) STRICT;

-- Terms that have joined or left a list, for which list_hits is right only up to last_tweet.
CREATE TABLE unfinished_listings (
  term INTEGER NOT NULL,
  list INTEGER NOT NULL,
  last_tweet INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (term, list)
) STRICT, WITHOUT ROWID;
`;
