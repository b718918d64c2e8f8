import { toFailure } from '../contract/errors.ts';
import { TOPICS, type Topic } from '../contract/events.ts';
import { dataVersion, whenFree } from '../store/busy.ts';
import { backgroundTasks } from './background-tasks.ts';
import type { BackgroundTask, Context } from './context.ts';
import type { Session } from './session.ts';

const POLL_MS = 500;

/** What goes on while a window is open: noticing other programs' writes, and catching derived data up. */
export class Background {
  private readonly session: Session;
  private readonly context: () => Context;
  private readonly due = new Set<BackgroundTask>();
  private readonly running = new Set<BackgroundTask>();
  private seen?: { project: unknown; version: number };
  private timer?: NodeJS.Timeout;

  constructor(session: Session, context: () => Context) {
    this.session = session;
    this.context = context;
  }

  start(): void {
    this.timer ??= setInterval(() => this.poll(), POLL_MS).unref();
    this.wake(TOPICS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  wake(topics: readonly Topic[]): void {
    if (!this.timer) return;
    if (this.seen?.project !== this.session.current) this.poll();
    for (const task of backgroundTasks) {
      if (!task.after.some((topic) => topics.includes(topic))) continue;
      this.due.add(task);
      if (!this.running.has(task)) void this.drive(task);
    }
  }

  private poll(): void {
    const project = this.session.current;
    if (!project || project.signal.aborted) return;
    const before = this.seen;
    try {
      this.seen = { project, version: dataVersion(project.db) };
    } catch {
      // The disk is gone, which the next operation will say.
      return;
    }
    if (before?.project === project && before.version !== this.seen.version) this.context().changed(...TOPICS);
  }

  private async drive(task: BackgroundTask): Promise<void> {
    this.running.add(task);
    while (this.due.has(task)) {
      await this.session.turns.next();
      this.due.delete(task);
      const project = this.session.current;
      if (!this.timer || !project || project.signal.aborted) break;
      try {
        if (await project.track(whenFree(project.db, () => task.step(this.context())))) this.due.add(task);
      } catch (error) {
        // Nothing of hers is at stake, and the next change tries again.
        if (!project.signal.aborted) console.error(`Background work stopped: ${toFailure(error).message}`);
      }
    }
    this.running.delete(task);
  }
}
