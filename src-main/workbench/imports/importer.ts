import { UNNAMED } from '../../contract/corpus.ts';
import { IMPORT_LIMITS, type ImportNotice, type ImportReport, type NoticeKind } from '../../contract/imports.ts';
import type { LabelResolver } from '../../formats/label-values.ts';
import { excerpt } from '../../formats/source-record.ts';
import type { TweetRow } from '../../formats/tweet-columns.ts';
import { addNotices, finishImport } from '../../store/imports/imports.ts';
import { TweetWriter, type KnownTweet } from '../../store/imports/tweet-writer.ts';
import { writeLabels } from '../../store/labels.ts';
import { markTweets } from '../../store/marks.ts';
import type { Db } from '../../store/project-file.ts';
import { listed } from '../../store/sql.ts';
import { isKnown, mergeLabel, type Offer } from './label-merge.ts';
import { isPlatformId, TweetIdentifier } from './tweet-identity.ts';
import { TweetLookup } from './tweet-lookup.ts';

export interface ImportPlan {
  id: number;
  action: number;
  /** False while the index on tweet ids is put off. */
  isIndexed: boolean;
  resolveLabel: LabelResolver;
  annotator?: string;
  toTest: boolean;
}

/** What is left of unreadable bytes, and of apostrophes, accents and emoji that were read in the wrong character set. */
const GARBLED = /\uFFFD|â€|Ã[¡-¿]|ðŸ/;

type Place = Pick<ImportNotice, 'file' | 'line'>;

/**
 * Accounts for every row. New tweets and their labels are written at once, and stay hidden; whatever would change a
 * tweet that people can see waits for `finish`. Both run in the caller's transaction.
 */
export class Importer {
  readonly report: ImportReport = {
    ...{ read: 0, added: 0, alreadyPresent: 0, rejected: 0, labelsAdded: 0, movedToTest: 0 },
    noticeCounts: {},
  };
  readonly #db: Db;
  readonly #plan: ImportPlan;
  readonly #tweets: TweetWriter;
  readonly #lookup: TweetLookup;
  readonly #waiting: (Place & { tweet: number; offer: Offer })[] = [];
  readonly #testTweets: number[] = [];
  readonly #notices: ImportNotice[] = [];
  readonly #labels: (Offer & { tweet: number; pickedBy: string })[] = [];
  #identifier: TweetIdentifier;
  #file = '';

  constructor(db: Db, plan: ImportPlan) {
    this.#db = db;
    this.#plan = plan;
    this.#tweets = new TweetWriter(db, plan.id);
    this.#lookup = new TweetLookup(this.#tweets, plan.isIndexed);
    this.#identifier = new TweetIdentifier(this.#lookup);
  }

  startFile(name: string): void {
    this.#file = name;
    this.#identifier = new TweetIdentifier(this.#lookup);
  }

  notice(kind: NoticeKind, line: number, detail: string, file: string = this.#file): void {
    this.#notices.push({ kind, file, line, detail });
    this.report.noticeCounts[kind] = (this.report.noticeCounts[kind] ?? 0) + 1;
  }

  add(rows: readonly TweetRow[]): void {
    this.report.read += rows.length;
    for (const row of rows) this.#addRow(row);
    this.#tweets.flush();
    this.#flush();
  }

  finish(): void {
    for (const [tweet, waiting] of Map.groupBy(this.#waiting, (entry) => entry.tweet)) {
      const history = this.#tweets.labelHistory(tweet);
      for (const { offer, file, line } of waiting) {
        const { additions, conflict } = mergeLabel(history, offer);
        if (conflict) this.notice('label-conflict', line, conflict, file);
        this.#label(tweet, additions);
        history.push(...additions.map((added) => ({ ...added, adjudication: Number(added.adjudication ?? false) })));
      }
    }
    this.#flush();
    this.report.movedToTest = markTweets(this.#db, this.#plan.action, listed(this.#testTweets), 'test', 'import');
    finishImport(this.#db, this.#plan.id, this.report);
  }

  #addRow(row: TweetRow): void {
    const { text, line } = row;
    if (row.problem) return this.#reject('unreadable-row', line, row.problem);
    if (row.id && row.id.length > IMPORT_LIMITS.id) {
      return this.#reject('too-long', line, `The id is past the limit of ${IMPORT_LIMITS.id} characters.`);
    }
    if (!text?.trim()) return this.#addWithoutText(row);
    if (text.length > IMPORT_LIMITS.tweet) {
      const limit = IMPORT_LIMITS.tweet.toLocaleString('en');
      return this.#reject('too-long', line, `The text is past the limit of ${limit} characters.`);
    }

    const { tweetId, digest, known, clashes } = this.#identifier.identify(row, text);
    if (known) {
      if (known.text !== text)
        this.notice('text-variant', line, `${tweetId} keeps its first text. Here it is: ${text}`);
      return this.#addRepeat(row, known);
    }
    const { author, date, retweetOf } = row;
    const extra = row.extra && JSON.stringify(row.extra);
    const tweet = this.#lookup.add({ tweetId, digest, text, author, date, retweetOf, extra });
    this.report.added++;
    if (clashes) this.notice('text-conflict', line, `${tweetId} is also another tweet's id; both tweets are kept.`);
    if (row.hasRuinedId) this.notice('ruined-id', line, `${tweetId} has lost digits; the tweet is kept under that id.`);
    if (GARBLED.test(text)) this.notice('garbled-text', line, excerpt(text, 280));
    for (const { kind, detail } of row.remarks ?? []) this.notice(kind, line, detail);
    if (row.isTest || this.#plan.toTest) this.#testTweets.push(tweet);
    if (row.label || row.namedLabels) this.#label(tweet, this.#offers(row));
  }

  /** A row with only an id speaks of a tweet that is already there. */
  #addWithoutText(row: TweetRow): void {
    const { id, line } = row;
    // An empty text beside a row number is a deleted tweet, and that number may be any other tweet's.
    const isReference = id !== undefined && (row.text === undefined || isPlatformId(id));
    const matches = isReference && !row.hasRuinedId ? this.#lookup.withId(id) : [];
    if (matches.length === 1) return this.#addRepeat(row, matches[0]);
    if (!isReference || (row.text !== undefined && !row.label && matches.length === 0)) {
      return this.#reject('no-text', line, id === undefined ? 'The row has no text.' : `Tweet ${id} has no text.`);
    }
    const reason = row.hasRuinedId
      ? 'has lost digits'
      : `is the id of ${matches.length ? 'several tweets' : 'no tweet'} in the project`;
    this.#reject('unmatched-id', line, `The row has no text, and ${id} ${reason}.`);
  }

  #addRepeat(row: TweetRow, known: KnownTweet): void {
    const { line } = row;
    const isTest = row.isTest || this.#plan.toTest;
    const isOwn = known.import === this.#plan.id;
    this.report.alreadyPresent++;
    if (isOwn) this.notice('repeated-row', line, row.id ?? excerpt(known.text));
    else this.#tweets.noteRepeat(known.id, isTest);
    if (known.deleted) this.notice('deleted-tweet', line, row.id ?? excerpt(known.text));
    if (isTest) this.#testTweets.push(known.id);
    for (const offer of this.#offers(row)) {
      if (!isOwn && !offer.adjudication) this.#tweets.noteRepeatedLabel(known.id, offer.annotator, offer.class);
      if (isKnown(this.#tweets.labelHistory(known.id), offer)) continue;
      this.#waiting.push({ tweet: known.id, offer, file: this.#file, line });
    }
  }

  #offers(row: TweetRow): Offer[] {
    const offer = (annotator: string, value: string | undefined): Offer[] => {
      const code = value === undefined ? null : this.#plan.resolveLabel(value);
      if (code === undefined)
        this.notice(
          'unknown-label',
          row.line,
          `"${excerpt(value ?? '')}" is no class; the tweet has no label from it.`,
        );
      return code ? [{ annotator, class: code }] : [];
    };
    const named = (row.namedLabels ?? []).flatMap(({ annotator, value }) => offer(annotator, value));
    const [main] = offer(this.#plan.annotator ?? row.annotator ?? UNNAMED, row.label);
    if (!main || named.length === 0) return main ? [main] : named;
    // Beside each annotator's own column, the label column is the verdict, which only says more if it overrules them.
    return named.every((label) => label.class === main.class) ? named : [...named, { ...main, adjudication: true }];
  }

  #label(tweet: number, offers: readonly Offer[]): void {
    for (const offer of offers) this.#labels.push({ ...offer, tweet, pickedBy: 'import' });
  }

  #reject(kind: NoticeKind, line: number, detail: string): void {
    this.report.rejected++;
    this.notice(kind, line, detail);
  }

  #flush(): void {
    this.report.labelsAdded += writeLabels(this.#db, this.#plan.action, this.#labels.splice(0));
    addNotices(this.#db, this.#plan.id, this.#notices.splice(0));
  }
}
