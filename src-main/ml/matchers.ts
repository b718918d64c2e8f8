import type { TermList } from '../contract/annotations.ts';
import { Matcher } from '../gazetteer/matcher.ts';

let last: { lists: string; matcher: Matcher } | undefined;

/** Lists go to a lane as JSON, which is quick to copy. A training's matcher then serves its model's predictions too. */
export function matcherOf(lists: string): Matcher {
  if (last?.lists !== lists) last = { lists, matcher: new Matcher(JSON.parse(lists) as TermList[]) };
  return last.matcher;
}
