import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, readJson, root } from './project.js';

/** @import { SpawnOptions } from 'node:child_process' */
/** @typedef {[program: string, ...args: string[]]} Command */

/** A failure that the user can mend, so it is shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Set-up speaks on standard error, so that it never mixes with the console's JSON.
 * @param {string} message
 */
export function say(message) {
  console.error(`hero-arena: ${message}`);
}

/**
 * Runs a script's body, which may give the exit status.
 * @param {() => Promise<number | undefined> | Promise<void>} body
 */
export async function main(body) {
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

/**
 * Runs a command in this terminal and gives its exit status. It ends when this process is told to.
 * @param {Command} command
 * @param {SpawnOptions} [options]
 * @param {(text: string) => void} [onErrorOutput] Hears its standard error, if that is piped.
 * @returns {Promise<number>}
 */
export function run([program, ...args], options, onErrorOutput) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
  child.stderr?.setEncoding('utf8').on('data', (text) => onErrorOutput?.(text));
  const stop = () => child.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Cannot run ${program}: ${error.message}`)));
    child.on('close', (status) => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve(status ?? 1);
    });
  });
}

/**
 * Runs a step of the set-up, which must succeed.
 * @param {Command} command
 * @param {SpawnOptions} [options]
 */
export async function runStep(command, options) {
  const status = await run(command, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new SetupError(`This failed with status ${status}: ${command.join(' ')}`);
}

/**
 * A package's program, run by this Node: its shim in node_modules/.bin needs a shell on Windows.
 * @param {string} packageName
 * @param {string} [name]
 * @returns {Command}
 */
export function tool(packageName, name = packageName) {
  const folder = fromRoot('node_modules', packageName);
  const { bin } = readJson(path.join(folder, 'package.json'));
  return [process.execPath, path.join(folder, typeof bin === 'string' ? bin : bin[name])];
}

/** @param {string} program */
export function isOnPath(program) {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  return folders.some((folder) => existsSync(path.join(folder, program)));
}

export function isRoot() {
  return process.getuid?.() === 0;
}
