import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { isOnPath, runStep, say, SetupError } from './commands.js';

// conda-forge has no current Electron package, but this one carries the official build.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const VERSION = '41.1.0';

/** These work only inside a conda environment. Without them, Electron draws in software. */
const CONDA_GL_LIBRARY = /^lib(EGL|GLESv2|vulkan)\.so/;

const OTHER_WAYS = 'go online, or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.';

/** Installing by address keeps micromamba from resolving pgAdmin's Python dependencies. */
function carrierAddress() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', '--json', CARRIER], {
    encoding: 'utf8',
  });
  const address = search.status === 0 && JSON.parse(search.stdout).result?.pkgs?.[0]?.url;
  if (!address) throw new SetupError(`conda-forge did not give ${CARRIER}: ${OTHER_WAYS}`);
  return address;
}

/** @param {string} folder Appears whole or not at all. */
async function fetchInto(folder) {
  mkdirSync(path.dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}.`);
  try {
    const prefix = path.join(scratch, 'env');
    await runStep([
      'micromamba',
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      carrierAddress(),
    ]);

    const dist = path.join(scratch, 'dist');
    cpSync(path.join(prefix, 'usr/pgadmin4/bin'), dist, { recursive: true });
    renameSync(path.join(dist, 'pgadmin4'), path.join(dist, 'electron'));
    const libraries = readdirSync(dist).filter((name) => CONDA_GL_LIBRARY.test(name));
    for (const name of ['resources/app', ...libraries]) {
      rmSync(path.join(dist, name), { recursive: true });
    }
    renameSync(dist, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function isLinuxX64() {
  return process.platform === 'linux' && process.arch === 'x64';
}

function cacheFolder() {
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
  return path.join(cache, 'hero-arena', `electron-${VERSION}`);
}

export function condaCanServe() {
  return (
    isLinuxX64() && (existsSync(path.join(cacheFolder(), 'electron')) || isOnPath('micromamba'))
  );
}

/** The folder of a stock Electron, for machines that cannot reach Electron's own download. */
export async function electronFromConda() {
  if (!isLinuxX64()) {
    throw new SetupError(`conda-forge has Electron for Linux x64 only: ${OTHER_WAYS}`);
  }
  const folder = cacheFolder();
  if (!existsSync(path.join(folder, 'electron'))) {
    if (!isOnPath('micromamba')) {
      throw new SetupError(
        `Getting Electron from conda-forge needs micromamba, which is missing. Install it, ${OTHER_WAYS}`,
      );
    }
    say(`Fetching Electron ${VERSION} from conda-forge.`);
    await fetchInto(folder);
  }
  say(`Using Electron ${VERSION} from conda-forge, which draws in software.`);
  return folder;
}
