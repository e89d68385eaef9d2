import { test as base, chromium, expect, type Page } from '@playwright/test';
import { spawn, spawnSync, type ChildProcess, type SpawnSyncReturns } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { debuggerAddress } from '../../scripts/package/debugger.js';
import { VIRTUAL_SCREEN } from '../../scripts/setup/system.js';

/** Debian's `nobody`, so that no account has to be made. */
const ORDINARY_USER = 65_534;

interface OpenGame {
  readonly page: Page;
  /** The ids of the processes that draw pages. */
  renderers(): Promise<number[]>;
  quit(): Promise<void>;
}

/** Someone with an empty home folder and no display, who runs an installed `hero-arena`. */
export class User {
  readonly home = mkdtempSync(join(tmpdir(), 'hero-arena-home-'));
  readonly dataFolder = join(this.home, '.config', 'Hero Arena', 'data');
  readonly #options;
  readonly #games: ChildProcess[] = [];

  constructor(id: number, env: NodeJS.ProcessEnv) {
    chownSync(this.home, id, id);
    this.#options = { uid: id, gid: id, cwd: this.home, env: { ...env, HOME: this.home } };
  }

  run(program: string, args: string[], env?: NodeJS.ProcessEnv): SpawnSyncReturns<string> {
    const options = { ...this.#options, env: { ...this.#options.env, ...env } };
    return spawnSync(program, args, { ...options, encoding: 'utf8', timeout: 60_000 });
  }

  async open(...command: string[]): Promise<OpenGame> {
    const args = ['-a', '-s', VIRTUAL_SCREEN, ...command, '--remote-debugging-port=0'];
    const game = spawn('xvfb-run', args, { ...this.#options, detached: true });
    this.#games.push(game);
    const browser = await chromium.connectOverCDP(await debuggerAddress(game));
    const session = await browser.newBrowserCDPSession();
    const [context] = browser.contexts();
    const page = context.pages().at(0) ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(30_000);
    return {
      page,
      async renderers() {
        const { processInfo } = await session.send('SystemInfo.getProcessInfo');
        return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
      },
      async quit() {
        const exited = once(game, 'exit');
        await page.close();
        expect(await exited).toEqual([0, null]);
      },
    };
  }

  loggedMatches(): string[] {
    const log = join(this.dataFolder, 'Log.txt');
    return existsSync(log) ? readFileSync(log, 'utf8').trimEnd().split('\n') : [];
  }

  async leave(): Promise<void> {
    for (const game of this.#games) {
      if (game.exitCode !== null || game.signalCode !== null) continue;
      const exited = once(game, 'exit');
      process.kill(-Number(game.pid), 'SIGTERM');
      await exited;
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

export const test = base.extend<{ player: User; developer: User }>({
  player: async ({ playwright: _playwright }, use) => {
    const player = new User(ORDINARY_USER, { PATH: '/usr/bin:/bin' });
    await use(player);
    await player.leave();
  },
  // Node and Electron's binary may be in root's home, where no other user can run them.
  developer: async ({ playwright: _playwright }, use) => {
    const { PATH, ELECTRON_OVERRIDE_DIST_PATH } = process.env;
    const developer = new User(0, { PATH, ELECTRON_OVERRIDE_DIST_PATH });
    await use(developer);
    await developer.leave();
  },
});
