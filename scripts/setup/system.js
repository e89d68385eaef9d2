import { spawnSync } from 'node:child_process';
import { isOnPath, isRoot, runStep, say, SetupError } from './commands.js';

/** @import { Command } from './commands.js' */

/** The Debian packages that bring in every library that Electron links to. */
export const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

/** What Debian 13 and Ubuntu 24.04 call some of them. */
export const NEWER_NAMES = new Map([
  ['libgtk-3-0', 'libgtk-3-0t64'],
  ['libasound2', 'libasound2t64'],
]);

export const VIRTUAL_SCREEN = '-screen 0 1920x1200x24';

/** Two test workers may each need a package, and apt fails at once if another holds its lock. */
const IN_TURN = /** @type {const} */ (['flock', '/var/lock/hero-arena-setup']);

/** @param {string} name */
function currentName(name) {
  const newer = NEWER_NAMES.get(name);
  return newer && spawnSync('apt-cache', ['show', newer]).status === 0 ? newer : name;
}

/**
 * Installs Debian packages as root, and otherwise fails with the command that does.
 * @param {string} need
 * @param {string[]} packages
 */
async function install(need, packages) {
  if (!isOnPath('apt-get')) {
    throw new SetupError(`${need} Install your system's packages for: ${packages.join(' ')}`);
  }
  /** @type {() => Command} */
  const command = () => [
    'apt-get',
    'install',
    '-y',
    '--no-install-recommends',
    ...packages.map(currentName),
  ];
  if (!isRoot()) {
    throw new SetupError(`${need} Run:\n  sudo apt-get update && sudo ${command().join(' ')}`);
  }
  say(`${need} Installing ${packages.join(' ')}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await runStep([...IN_TURN, 'apt-get', 'update', '-qq'], { env });
  await runStep([...IN_TURN, ...command(), '-qq'], { env });
}

/** @param {string} executable Electron's. */
export async function ensureLibraries(executable) {
  if (process.platform !== 'linux' || !isOnPath('ldd')) return;
  const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  if (stdout.includes('=> not found')) await install('Electron lacks system libraries.', LIBRARIES);
}

export async function ensureXvfb() {
  if (['xvfb-run', 'xauth'].every(isOnPath)) return;
  await install('A virtual display is needed.', ['xvfb', 'xauth']);
}

/** Whether it is there. Only on Linux can the set-up install it. */
export async function ensureLibreOffice() {
  if (process.platform === 'linux' && !isOnPath('soffice')) {
    await install('The test of the exports needs LibreOffice.', ['libreoffice-calc']);
  }
  return isOnPath('soffice');
}

/** Whether real keys can be pressed under real layouts, which is so only on Linux. */
export async function ensureKeyboardTools() {
  if (process.platform !== 'linux') return false;
  await ensureXvfb();
  if (!['xdotool', 'setxkbmap'].every(isOnPath)) {
    await install('The test of the layouts presses real keys.', ['xdotool', 'x11-xkb-utils']);
  }
  return true;
}

/** The library that gives a program a clock of its own. Only on Linux can the set-up install it. */
export async function ensureFaketime() {
  if (process.platform !== 'linux') return undefined;
  if (!isOnPath('faketime')) await install('The test of midnight needs faketime.', ['faketime']);
  const args = ['-m', 'now', 'printenv', 'LD_PRELOAD'];
  return spawnSync('faketime', args, { encoding: 'utf8' }).stdout.trim();
}

export async function ensureDpkg() {
  if (!isOnPath('dpkg-deb')) await install('Building a .deb needs dpkg-deb.', ['dpkg']);
}

export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/**
 * The command as it is where there is a display, and under Xvfb elsewhere.
 * @param {Command} command
 * @returns {Promise<Command>}
 */
export async function withDisplay(command) {
  if (hasDisplay()) return command;
  await ensureXvfb();
  say('There is no display: using Xvfb.');
  return ['xvfb-run', '--auto-servernum', '--server-args', VIRTUAL_SCREEN, ...command];
}
