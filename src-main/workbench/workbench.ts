import type { z } from 'zod';
import { GazelleError } from '../contract/errors.ts';
import type { Topic, WorkbenchEvent } from '../contract/events.ts';
import type { jobOperations } from '../contract/jobs.ts';
import type { Operation } from '../contract/operation.ts';
import { operations, type Call, type Input, type OperationName, type Output } from '../contract/operations.ts';
import { whenFree } from '../store/busy.ts';
import type { Db } from '../store/project-file.ts';
import { explainStorageError } from '../store/storage-errors.ts';
import { ModelWorker } from '../worker/client.ts';
import { Background } from './background.ts';
import type { Context, Handlers } from './context.ts';
import { featureHandlers } from './handlers.ts';
import { Jobs, type JobControls } from './jobs.ts';
import { noProject, Session } from './session.ts';

type Handler = (input: unknown, context: Context) => unknown;

/** Runs the table of operations for a window or a command. */
export class Workbench {
  private readonly session = new Session((message) => this.emit({ type: 'warning', message }));
  private readonly worker = new ModelWorker(() => this.session.settings.cacheLimitBytes);
  private readonly listeners = new Set<(event: WorkbenchEvent) => void>();
  private readonly jobs = new Jobs((job) => this.emit({ type: 'job', job }));
  private readonly background = new Background(this.session, () => this.context());
  private readonly handlers: Handlers<typeof operations> = {
    ...featureHandlers,
    ...({
      'jobs.list': () => this.jobs.list(),
      'jobs.cancel': ({ id }) => this.jobs.cancel(id),
    } satisfies Handlers<typeof jobOperations>),
  };

  /** Rejects with a GazelleError for anything that the user can put right. */
  readonly call: Call = async <Name extends OperationName>(name: Name, input: Input<Name>) => {
    if (!Object.hasOwn(operations, name)) throw new GazelleError('not-found', `There is no operation "${name}".`);
    const operation: Operation = operations[name];
    const parsed = operation.input.safeParse(input);
    if (!parsed.success) throw invalidInput(parsed.error);
    return (await this.dispatch(name, operation, parsed.data)) as Output<Name>;
  };

  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: WorkbenchEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** For hosts of a window: reports other programs' changes, and keeps derived data up to date in the background. */
  watch(): void {
    this.session.watched = true;
    this.background.start();
  }

  async close(): Promise<void> {
    this.background.stop();
    for (const { id } of this.jobs.list()) this.jobs.cancel(id);
    await this.worker.close();
    await this.session.close();
  }

  private async dispatch(name: OperationName, { job, changes = [] }: Operation, input: unknown): Promise<unknown> {
    const project = this.session.current;
    const run = async (controls?: JobControls): Promise<unknown> => {
      const context = this.context(controls);
      const start = (): unknown => (this.handlers[name] as Handler)(input, context);
      // Operations on the project as a whole may close it, and wait for the file themselves if they write to it.
      const writes = project && !job && changes.length > 0 && !changes.includes('project');
      try {
        return await (writes ? whenFree(project.db, start) : start());
      } catch (error) {
        if (controls && context.signal.aborted) throw context.signal.reason;
        throw explainStorageError(error, this.session.current?.path);
      } finally {
        // Also after a failure: a cancelled job may have kept part of its work.
        this.changed(changes);
      }
    };
    if (!job) return run();
    const running = this.jobs.run({ operation: name, title: job }, run);
    return project ? project.track(running) : running;
  }

  private context(controls?: JobControls): Context {
    const project = this.session.current;
    return {
      get db(): Db {
        if (!project?.db.open) throw noProject();
        return project.db;
      },
      session: this.session,
      worker: this.worker,
      signal: AbortSignal.any([project?.signal, controls?.signal].filter((signal) => signal !== undefined)),
      progress: (progress) => controls?.progress(progress),
      changed: (...topics) => this.changed(topics),
      call: this.call,
    };
  }

  private changed(topics: readonly Topic[]): void {
    if (topics.length === 0) return;
    this.session.current?.changed(topics);
    this.session.turns.changed(topics);
    this.background.wake(topics);
    this.emit({ type: 'changed', topics });
  }

  private emit(event: WorkbenchEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}

function invalidInput({ issues: [issue] }: z.ZodError): GazelleError {
  const field = issue.path.findLast((part) => typeof part === 'string');
  // Zod's own messages, such as "Too big: expected ...", do not say what they are about.
  const subject = field && /^(Invalid|Too|Unrecognized)/.test(issue.message) ? `Check "${field}". ` : '';
  return new GazelleError(issue.code === 'too_big' ? 'limit-exceeded' : 'invalid-input', `${subject}${issue.message}.`);
}
