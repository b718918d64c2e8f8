import type { Db } from './project-file.ts';
import { corpusSchema } from './schema/corpus.ts';
import { format2Schema } from './schema/format-2.ts';
import { gazetteerSchema } from './schema/gazetteers.ts';
import { modelSchema } from './schema/models.ts';
import { studySchema } from './schema/study.ts';
import { tweetSchema } from './schema/tweets.ts';

/** Entry N takes a file from `user_version` N to N + 1. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [
  tweetSchema + corpusSchema + gazetteerSchema + modelSchema + studySchema,
  format2Schema,
];

export function schemaVersion(db: Db): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** All or nothing. The version is read under the write lock, since another process may be migrating too. */
export function migrate(db: Db, migrations: readonly string[]): void {
  db.transaction(() => {
    for (let version = schemaVersion(db); version < migrations.length; version++) {
      db.exec(migrations[version]);
      db.pragma(`user_version = ${version + 1}`);
    }
  }).immediate();
}
