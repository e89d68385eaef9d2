import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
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

/** @param {string[]} args */
export async function openGame(args) {
  // Imported late, so that a console command does not wait for it.
  const { gameCommand } = await import('./electron.js');
  return run(await gameCommand(args), { cwd: process.cwd() });
}
