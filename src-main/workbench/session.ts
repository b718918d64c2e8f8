import { resolve } from 'node:path';
import { GazelleError } from '../contract/errors.ts';
import type { Topic } from '../contract/events.ts';
import type { Settings } from '../contract/projects.ts';
import { writesFinished } from '../store/busy.ts';
import { claimForThisComputer, releaseClaim } from '../store/one-computer.ts';
import { closeProjectFile, openProjectFile, type Db } from '../store/project-file.ts';
import { readProperty } from '../store/properties.ts';
import { AutomaticBackups } from './projects/automatic-backups.ts';
import { IdleCheckpoint } from './projects/idle-checkpoint.ts';
import { readProfile, type Profile } from './projects/settings.ts';
import { Turns } from './turns.ts';

type Warn = (message: string) => void;

/** Something that lives as long as the project is open: a thread, a cache. */
export interface Resource {
  changed?(topics: readonly Topic[]): void;
  close(): void | Promise<void>;
}

/** One opening of a project, with all the work that must end before its file is closed. */
export class OpenProject {
  readonly db: Db;
  readonly path: string;
  readonly warn: Warn;
  readonly openedAt: string = new Date().toISOString();
  private readonly lifetime = new AbortController();
  private readonly work = new Set<Promise<unknown>>();
  private readonly resources = new Map<unknown, Resource>();

  constructor(db: Db, warn: Warn) {
    this.db = db;
    this.warn = warn;
    this.path = db.name;
    claimForThisComputer(this.path);
  }

  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** The project's one instance of `Kind`, made on first use. */
  resource<Instance extends Resource>(Kind: new (project: OpenProject) => Instance): Instance {
    this.signal.throwIfAborted();
    if (!this.resources.has(Kind)) this.resources.set(Kind, new Kind(this));
    return this.resources.get(Kind) as Instance;
  }

  changed(topics: readonly Topic[]): void {
    if (!this.signal.aborted) for (const resource of this.resources.values()) resource.changed?.(topics);
  }

  /** Closing waits for `work`, which should heed `signal`. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    this.work.add(work);
    return work.finally(() => this.work.delete(work));
  }

  async close(): Promise<void> {
    await writesFinished(this.db);
    this.lifetime.abort(new GazelleError('cancelled', 'The project was closed.'));
    await Promise.allSettled(this.work);
    await Promise.allSettled([...this.resources.values()].map(async (resource) => resource.close()));
    await writesFinished(this.db);
    closeProjectFile(this.db);
    releaseClaim(this.path);
  }
}

/** The user's settings, and the one project that is open. */
export class Session {
  profile: Profile = readProfile();
  current?: OpenProject;
  /** Whether a window shows this session. Only then is there work in the background. */
  watched = false;
  readonly turns: Turns = new Turns();
  private readonly warn: Warn;
  private switching: Promise<unknown> = Promise.resolve();

  constructor(warn: Warn) {
    this.warn = warn;
  }

  get settings(): Settings {
    return this.profile.settings;
  }

  get project(): OpenProject {
    if (!this.current) throw noProject();
    return this.current;
  }

  get annotator(): string {
    return (this.current && readProperty(this.current.db, 'batchAnnotator')) ?? this.settings.annotator;
  }

  /** A project that will not open leaves the present one as it is. */
  open(path: string): Promise<OpenProject> {
    return this.inTurn(async () => {
      if (this.current?.path === resolve(path)) return this.current;
      const db = await openProjectFile(resolve(path));
      await this.current?.close();
      this.current = new OpenProject(db, this.warn);
      this.current.resource(AutomaticBackups);
      this.current.resource(IdleCheckpoint);
      return this.current;
    });
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.current?.close();
      this.current = undefined;
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.switching.then(work);
    this.switching = Promise.allSettled([result]);
    return result;
  }
}

export function noProject(): GazelleError {
  return new GazelleError('no-project', 'No project is open.');
}
