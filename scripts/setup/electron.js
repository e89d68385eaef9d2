import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { isRoot, say, SetupError } from './commands.js';
import { condaCanServe, electronFromConda } from './electron-conda.js';
import { downloadElectron } from './electron-download.js';
import { readJson, root } from './project.js';
import { ensureLibraries } from './system.js';

/** @import { Command } from './commands.js' */

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

function packageManifest() {
  return createRequire(import.meta.url).resolve('electron/package.json');
}

/** @returns {string} The version that players get. */
export function releaseElectronVersion() {
  return readJson(packageManifest()).version;
}

/** The folder of Electron's binary: the one named, else Electron's own, else conda-forge's. */
export async function findElectron() {
  const named = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (named) {
    if (existsSync(path.join(named, EXECUTABLE))) return path.resolve(named);
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is ${named}, which has no ${EXECUTABLE}.`);
  }

  const packageFolder = path.dirname(packageManifest());
  const own = path.join(packageFolder, 'dist');
  // The installer writes path.txt last.
  const parts = [path.join(own, EXECUTABLE), path.join(packageFolder, 'path.txt')];
  if (parts.every((file) => existsSync(file))) return own;

  if (!process.env.HERO_ARENA_OFFLINE) {
    say(`Downloading Electron ${releaseElectronVersion()}.`);
    const failure = await downloadElectron(packageFolder);
    if (failure === undefined) return own;
    const cause = `Electron's download failed (${failure}). Behind a proxy, set HTTPS_PROXY.`;
    if (!condaCanServe()) {
      throw new SetupError(
        `${cause} Offline, set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.`,
      );
    }
    say(`${cause} HERO_ARENA_OFFLINE=1 skips the download.`);
  }
  return electronFromConda();
}

/** Makes Electron ready to run, here and in every program that this one starts. */
export async function ensureElectron() {
  const folder = await findElectron();
  const executable = path.join(folder, EXECUTABLE);
  await ensureLibraries(executable);
  process.env.ELECTRON_OVERRIDE_DIST_PATH = folder;
  // Some editors set this in their terminals, and it would turn Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return executable;
}

/**
 * The command that opens the built game.
 * @param {string[]} args
 * @returns {Promise<Command>}
 */
export async function gameCommand(args) {
  // Chromium refuses to start its sandbox as root.
  return [await ensureElectron(), root, ...(isRoot() ? ['--no-sandbox'] : []), ...args];
}
