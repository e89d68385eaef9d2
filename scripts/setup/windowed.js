import { ensureBuilt } from './built.js';
import { run, tool } from './commands.js';
import { ensureElectron } from './electron.js';
import { ensureXvfb, hasDisplay, withDisplay } from './system.js';

/**
 * Sets everything up, then runs a command that opens the game's windows.
 * @param {() => import('./commands.js').Command} command Asked for once the packages are there.
 */
export async function runWindowed(command) {
  await ensureBuilt();
  await ensureElectron();
  return run(await withDisplay(command()));
}

/**
 * Where there is no display, each of Playwright's workers starts its own Xvfb.
 * @param {string[]} args Playwright's.
 */
export async function runEndToEnd(args) {
  await ensureBuilt();
  await ensureElectron();
  if (!hasDisplay()) await ensureXvfb();
  return run([...tool('@playwright/test', 'playwright'), 'test', ...args]);
}
