import { ensureBuilt } from './built.js';
import { run, tool } from './commands.js';
import { ensureElectron } from './electron.js';
import { withDisplay } from './system.js';

/**
 * Sets everything up, then runs a command that opens the game's windows.
 * @param {() => import('./commands.js').Command} command Asked for once the packages are there.
 */
export async function runWindowed(command) {
  await ensureBuilt();
  await ensureElectron();
  return run(await withDisplay(command()));
}

/** @param {string[]} args Playwright's. */
export function runEndToEnd(args) {
  return runWindowed(() => [...tool('@playwright/test', 'playwright'), 'test', ...args]);
}
