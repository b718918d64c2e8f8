import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { CLI, packageFile } from './places.js';
import { environmentFor } from './runtime.js';
import { setUp } from './set-up.js';

/** @type {NodeJS.Signals[]} */
const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Sets up whatever is missing, then runs each script with Gazelle's own Node, and stops at the first that fails.
 * @param {string[][]} scripts Each is a file and its arguments.
 * @param {{ cwd: string, needsTensorFlow?: boolean }} options
 * @returns {Promise<void>}
 */
export async function launch(scripts, { cwd, needsTensorFlow = false }) {
  try {
    const { node } = await setUp(needsTensorFlow);
    for (const script of scripts) {
      process.exitCode = await run(node, script, cwd);
      if (process.exitCode !== 0) return;
    }
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exitCode = 1;
  }
}

/**
 * @param {string} node
 * @param {string[]} script
 * @param {string} cwd
 * @returns {Promise<number>}
 */
async function run(node, script, cwd) {
  const child = spawn(node, script, {
    cwd,
    env: { NODE_COMPILE_CACHE: packageFile('.cache/compiled'), ...environmentFor(node) },
    // The channel carries nothing. It closes if this process is killed, and so tells the command to stop too.
    stdio: script[0] === CLI ? ['inherit', 'inherit', 'inherit', 'ipc'] : 'inherit',
  });
  /** @type {(signal: NodeJS.Signals) => boolean} */
  const forward = (signal) => child.kill(signal);
  // On Windows, Ctrl-C reaches the child by itself, and a forwarded signal would kill it outright.
  const listener = process.platform === 'win32' ? () => undefined : forward;
  for (const signal of FORWARDED) process.on(signal, listener);
  const [code, signal] = await once(child, 'exit');
  for (const signal of FORWARDED) process.off(signal, listener);
  return code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)];
}
