// Synthetic tweets with a real vocabulary: walks through the word pairs of the task's labelled tweets, class by class.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { seededRandom } from '../../src-main/contract/random.ts';
import { labelledRows, scratchPath } from './support.ts';

const RETWEETS = 0.15;
const HEADLINE_COPIES = 0.05;
const MISSPELLED_WORDS = 0.02;
const EMOJI = ['💙', '🙏', '😭', '👶', '❤️', '💪'];
const FIRST_DAY = Date.UTC(2018, 0, 1);
const FIVE_YEARS = 5 * 365 * 86_400_000;

const rows = await labelledRows();
const followers = new Map();
for (const { text, label } of rows) {
  const words = ['', ...text.trim().split(/\s+/), ''];
  for (let at = 1; at < words.length; at++) {
    const key = `${label} ${words[at - 1]}`;
    (followers.get(key) ?? followers.set(key, []).get(key)).push(words[at]);
  }
}

/** Ids, authors and dates come in no order, as when several collectors' files are joined. */
export function* syntheticTweets(count, seed) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const digits = () => String(below(1e9)).padStart(9, '0');
  // A few authors write much, and most write once or twice.
  const person = () => Math.floor((count / 2) * random() ** 3);

  function vary(word) {
    if (word.startsWith('@')) return `@user${person().toString(36)}`;
    if (word.startsWith('http')) return `https://t.co/${below(2 ** 31).toString(36)}`;
    if (/^\?\?+$/.test(word)) return pick(EMOJI);
    return random() < MISSPELLED_WORDS ? word.replace(pick(word), pick('aeinorst')) : word;
  }

  function compose(label) {
    const words = [];
    for (let word = '', length = 0; length < 260 && (words.length < 6 || word !== ''); length += word.length + 1) {
      word = pick(followers.get(`${label} ${word}`));
      if (word !== '') words.push(vary(word));
    }
    return words.join(' ');
  }

  const originals = [];
  for (let made = 0; made < count; made++) {
    const kind = made < 100 ? 1 : random();
    const isCopy = kind < RETWEETS + HEADLINE_COPIES;
    const original = isCopy ? originals[Math.floor(originals.length * random() ** 4)] : undefined;
    const label = original?.label ?? pick(rows).label;
    const tweet = {
      tweet_id: `1${digits()}${digits()}`,
      user_id: String(10_000_019 * (person() + 1)),
      created_at: new Date(FIRST_DAY + below(FIVE_YEARS / 1000) * 1000).toISOString(),
      retweet_of: kind < RETWEETS ? original.tweet_id : '',
      text: !isCopy
        ? compose(label)
        : kind < RETWEETS
          ? `RT @user${original.user_id}: ${original.text}`
          : `${original.text} ${vary('http')} via ${vary('@')}`,
      label,
    };
    if (!isCopy && originals.length < count / 10) originals.push(tweet);
    yield tweet;
  }
}

/** As a running collector writes them: later than all before, with ids that follow the time. */
function asNewer(tweet, at, seed) {
  const time = FIRST_DAY + FIVE_YEARS + (seed * 1e6 + at) * 1000;
  return { ...tweet, tweet_id: `2${time}00000`, created_at: new Date(time).toISOString() };
}

/** A CSV file in which only the first `labelled` tweets have their label. */
export async function tweetFile(count, { labelled = 0, seed = 1, newer = false } = {}) {
  const path = scratchPath('tweets.csv');
  const tweets = syntheticTweets(count, seed)
    .map((tweet, at) => (newer ? asNewer(tweet, at, seed) : tweet))
    .map((tweet, at) => (at < labelled ? tweet : { ...tweet, label: '' }));
  await pipeline(tweets, stringify({ header: true }), createWriteStream(path));
  return path;
}
