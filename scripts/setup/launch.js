import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { run, SetupError } from './commands.js';
import { fromRoot } from './project.js';

/**
 * @typedef {object} Console
 * @property {(args: string[]) => boolean} isConsoleCall
 * @property {(args: string[]) => Promise<number>} runConsole
 */

/** @returns {Console} */
export function loadConsole() {
  const file = fromRoot('dist/electron/console.cjs');
  if (!existsSync(file)) throw new SetupError('The game is not built yet. Run: npm run build');
  return createRequire(import.meta.url)(file);
}

/** @param {string} electron */
function sandboxAdvice(electron) {
  const helper = `'${path.join(path.dirname(electron), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  return `This system forbids user namespaces, so the game's sandbox needs its helper. Run this once, then start the game again:\n  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`;
}

/** @param {string[]} args */
export async function openGame(args) {
  // Imported late, so that a console command does not wait for it.
  const { gameCommand } = await import('./electron.js');
  const command = await gameCommand(args);
  // Only Chromium knows whether it may have namespaces: a security profile can grant them by path.
  let lacksHelper = false;
  const status = await run(command, { cwd: process.cwd(), stdio: [0, 1, 'pipe'] }, (text) => {
    lacksHelper ||= text.includes('SUID sandbox helper');
    process.stderr.write(text);
  });
  if (status !== 0 && lacksHelper) throw new SetupError(sandboxAdvice(command[0]));
  return status;
}
