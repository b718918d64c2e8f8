import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { shippedPath } from '../../src-main/locations.ts';

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** Written to stdin. */
  input?: string | Uint8Array;
  /** A program that sets the scene, and then runs the rest of its arguments in its own place. */
  through?: string[];
  /** Runs the built program through its launcher, as users do, instead of the source. */
  built?: boolean;
}

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The real command line as a process of its own, for tests that signal it or stream to it. */
export function spawnGazelle(args: string[], options: CliOptions = {}): ChildProcessWithoutNullStreams {
  const { cwd, env, through = [], built } = options;
  const script = shippedPath('src-main', built ? 'tools/setup/gazelle.js' : 'cli/main.ts');
  const [program, ...rest] = [...through, process.execPath, script, ...args];
  return spawn(program, rest, { cwd, env: { ...process.env, ...env } });
}

/** The environment in which every thread of the program first loads `script`, a path in the repository. */
export function preloading(script: string): Record<string, string> {
  return { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${pathToFileURL(shippedPath(script))}` };
}

/** Runs `gazelle ARGS` to its end, whether it succeeds or not. */
export async function gazelle(args: string[], options: CliOptions = {}): Promise<CliResult> {
  const child = spawnGazelle(args, options);
  child.stdin.on('error', () => undefined).end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

/** Runs `gazelle ARGS --json`, which must succeed, and gives what it printed. */
export async function gazelleJson<Value = any>(args: string[], options?: CliOptions): Promise<Value> {
  const { code, stdout, stderr } = await gazelle([...args, '--json'], options);
  if (code !== 0) throw new Error(`gazelle ${args.join(' ')} exited with ${code}: ${stderr}`);
  return JSON.parse(stdout);
}
