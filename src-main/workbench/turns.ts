import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Topic } from '../contract/events.ts';

const PAUSE_MS = 2;
/** After a label the window asks for the next tweet, in several calls that would each wait for a slice. */
const AFTER_LABEL_MS = 30;

/** Keeps slices of long work on the main thread apart, so that a key press waits for one at most. */
export class Turns {
  private last: Promise<void> = Promise.resolve();
  private quietUntil = 0;

  /** Resolves when the caller may do its next slice. */
  next(): Promise<void> {
    return (this.last = this.last.then(() => this.giveWay()));
  }

  changed(topics: readonly Topic[]): void {
    if (topics.includes('labels')) this.quietUntil = performance.now() + AFTER_LABEL_MS;
  }

  private async giveWay(): Promise<void> {
    // The timer runs out during the slice before, so it alone would let no input in.
    await sleep(PAUSE_MS);
    await nextTurn();
    const quiet = this.quietUntil - performance.now();
    if (quiet > 0) await sleep(quiet);
  }
}
