import { existsSync, lstatSync } from 'node:fs';
import { runStep, say } from './commands.js';
import { fromRoot, readJson } from './project.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

function matchesLockFile() {
  // npm writes this record of what it installed last of all, so a broken-off install has none.
  const record = fromRoot('node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  /** @type {LockedPackages} */
  const installed = readJson(record).packages;
  /** @type {LockedPackages} */
  const wanted = readJson(fromRoot('package-lock.json')).packages;
  return Object.entries(wanted).every(
    ([place, { version, optional }]) =>
      place === '' || optional || installed[place]?.version === version,
  );
}

export async function ensurePackages() {
  // `npm ci` would empty the folder behind a link, which belongs to another checkout.
  if (lstatSync(fromRoot('node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (matchesLockFile()) return;

  say('Installing the npm packages.');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  await runStep(npm ? [process.execPath, npm, ...args] : ['npm', ...args]);
}
