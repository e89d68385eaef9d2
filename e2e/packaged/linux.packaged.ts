import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DEB, TARBALL } from '../../scripts/package/linux.js';
import { ensureElectron } from '../../scripts/setup/electron.js';
import { filesIn } from '../../scripts/setup/folders.js';
import { fromRoot } from '../../scripts/setup/project.js';
import { lockIn, skipToResult, startArena } from '../support/arena.ts';
import { mendSandbox, playInConsole, sh, signIn } from './steps.ts';
import { test } from './user.ts';

const APP = '/opt/hero-arena';

/** What the system's own libraries keep for any program with a window. */
const SYSTEM_CACHE = /\/\.cache\/(dconf|fontconfig|mesa_shader_cache\w*)\//;

function contentsOf(folder: string): [string, Buffer][] {
  return filesIn(folder).map((file) => [file, readFileSync(file)]);
}

test.describe('the .deb', () => {
  let mayRemove = false;

  test.beforeAll(() => {
    const wasInstalled = spawnSync('dpkg', ['--status', 'hero-arena']).status === 0;
    if (wasInstalled && !process.env.CI) {
      throw new Error('These tests would remove your hero-arena. First run: dpkg -r hero-arena');
    }
    mayRemove = true;
    sh('dpkg', ['--install', DEB]);
  });

  test.afterAll(() => {
    if (mayRemove) sh('dpkg', ['--purge', 'hero-arena']);
  });

  test('has a menu entry, icons, notices and dependencies, and a small payload', () => {
    expect(sh('dpkg', ['--listfiles', 'hero-arena']).split('\n')).toEqual(
      expect.arrayContaining([
        '/usr/share/applications/hero-arena.desktop',
        '/usr/share/icons/hicolor/256x256/apps/hero-arena.png',
        '/usr/share/doc/hero-arena/copyright',
      ]),
    );
    expect(sh('dpkg-deb', ['--field', DEB, 'Depends'])).toContain('libnss3');
    expect(readdirSync(`${APP}/resources`)).toEqual(['NOTICES.txt', 'app.asar']);
    expect(statSync(`${APP}/resources/app.asar`).size).toBeLessThanOrEqual(5_000_000);
    const hasWindowIcon = readFileSync(`${APP}/resources/app.asar`).includes('"128x128.png":{');
    expect(hasWindowIcon).toBe(true);

    const notices = readFileSync(`${APP}/resources/NOTICES.txt`, 'utf8');
    for (const credit of ['Lorc', 'alegreya', 'SIL Open Font License', 'svelte', 'valibot']) {
      expect(notices).toContain(credit);
    }
    expect(notices).not.toContain('fast-check');
  });

  test('has the release fuses', async ({ player }) => {
    const wire = await getCurrentFuseWire(`${APP}/hero-arena-bin`);
    const isOn = (fuse: FuseV1Options) => String.fromCharCode(wire[fuse]) === '1';
    expect(isOn(FuseV1Options.RunAsNode)).toBe(false);
    expect(isOn(FuseV1Options.EnableNodeOptionsEnvironmentVariable)).toBe(false);
    expect(isOn(FuseV1Options.EnableNodeCliInspectArguments)).toBe(false);
    expect(isOn(FuseV1Options.OnlyLoadAppFromAsar)).toBe(true);

    const { stdout } = player.run('hero-arena', ['heroes'], { ELECTRON_RUN_AS_NODE: '1' });
    expect(stdout).toContain('Troll');
  });

  test('has a console that needs no display', ({ player }) => {
    playInConsole(player, 'hero-arena');
    const run = (...args: string[]) => player.run('hero-arena', args);
    const oneLine = expect.stringMatching(/^.+\n$/);
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('match') });
    expect(run('match', '--a', 'Nobody')).toMatchObject({ status: 2, stderr: oneLine });
    expect(run('--json')).toMatchObject({ status: 2, stderr: oneLine });
    expect(run('--data-dir')).toMatchObject({ status: 2, stderr: oneLine });
    expect(run('--data-dir', 'a folder', 'heroes').status).toBe(0);
    expect(existsSync(join(player.home, 'a folder', 'ListHero.txt'))).toBe(true);
    expect(run('--data-dir', 'a folder').stderr).toContain('There is no display');
  });

  test('plays a match in the sandbox, and writes only to its data folder', async ({ player }) => {
    const game = await player.open('hero-arena');
    await signIn(game.page);
    await startArena(game.page);
    await lockIn(game.page, 1, 2, 3);
    expect(await skipToResult(game.page)).toContain('Team Ti');
    expect(player.loggedMatches()).toHaveLength(1);
    playInConsole(player, 'hero-arena');

    const [renderer] = await game.renderers();
    const status = readFileSync(`/proc/${renderer}/status`, 'utf8');
    expect(status, 'its system calls are filtered').toMatch(/^Seccomp:\t2$/m);
    expect(status, 'it has a namespace of its own').toMatch(/^NSpid:\t\d+\t\d+/m);

    await game.quit();
    const written = filesIn(player.home).filter((file) => !SYSTEM_CACHE.test(file));
    expect(written.filter((file) => !file.startsWith(player.dataFolder))).toEqual([]);
  });

  test('leaves the data alone when it is installed again or removed', ({ player }) => {
    playInConsole(player, 'hero-arena');
    const data = contentsOf(player.dataFolder);
    sh('dpkg', ['--install', DEB]);
    expect(contentsOf(player.dataFolder)).toEqual(data);
    sh('dpkg', ['--purge', 'hero-arena']);
    expect(contentsOf(player.dataFolder)).toEqual(data);
    expect(existsSync(APP)).toBe(false);
  });
});

test('under the launcher, Electron adds nothing to a console command’s environment', async ({
  developer,
}) => {
  const inHome = (name: string) => join(developer.home, name);
  cpSync(fromRoot('scripts/package/linux/hero-arena'), inHome('hero-arena'));
  const standIn = `#!/bin/sh\nenv >given\nexec '${await ensureElectron()}' "$@"`;
  writeFileSync(inHome('hero-arena-bin'), standIn, { mode: 0o755 });
  writeFileSync(
    inHome('names.cjs'),
    `const { app } = require('electron');
     app.whenReady().then(() => process.stdout.write(JSON.stringify(Object.keys(process.env)), () => app.exit()));`,
  );
  // Chromium would add this one, but before it has a second thread.
  const env = { DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
  const names = JSON.parse(
    developer.run('sh', ['hero-arena', 'names.cjs'], env).stdout,
  ) as string[];
  const given = readFileSync(inHome('given'), 'utf8');
  expect(names.filter((name) => !given.includes(`${name}=`))).toEqual([]);
});

test('the .tar.gz runs where it is unpacked', async ({ player }) => {
  sh('tar', ['-xzf', TARBALL], player.home);
  const program = join(player.home, 'hero-arena', 'hero-arena');
  playInConsole(player, program);
  const game = await player.open(program);
  await signIn(game.page);
  await game.quit();
});

test('without user namespaces, the .tar.gz names the command that mends it', async ({ player }) => {
  const folder = join(player.home, "Ti's games");
  mkdirSync(folder);
  sh('tar', ['-xzf', TARBALL], folder);
  sh('chown', ['-R', '--reference', player.home, folder]);
  await mendSandbox(player, join(folder, 'hero-arena', 'hero-arena'));
});

test('the check of an installed package passes on the game, and fails on another program', ({
  player,
}) => {
  sh('tar', ['-xzf', TARBALL], player.home);
  const check = (program: string) =>
    spawnSync(process.execPath, [fromRoot('scripts/test-launch.js'), program]).status;
  expect(check(join(player.home, 'hero-arena', 'hero-arena'))).toBe(0);
  expect(check('/bin/true')).toBe(1);
});
