import { ensureBuilt } from './built.js';
import { run, tool } from './commands.js';
import { ensureElectron } from './electron.js';
import { withDisplay } from './system.js';

/**
 * Sets everything up, then runs a package's program that opens the game's windows.
 * @param {Parameters<typeof tool>} program
 * @param {string[]} args
 */
export async function runWindowed(program, args) {
  await ensureBuilt();
  await ensureElectron();
  return run(await withDisplay([...tool(...program), ...args]));
}

/** @param {string[]} args Playwright's. */
export function runEndToEnd(args) {
  return runWindowed(['@playwright/test', 'playwright'], ['test', ...args]);
}
