import { _electron, test as base, expect } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { checksScreens, isSweep } from './check-screen.ts';
import { onDisplay } from './display.ts';
import { noteOwnText, type Belongings } from './own-text.ts';
import { takeTime } from './pace.ts';

export const ROOT = join(import.meta.dirname, '..', '..');

/** What a player is shown once, which most tests skip. */
const INTROS = ['arena', 'duel', 'dice', 'survival', 'winter'];

interface LaunchOptions {
  /** Signed in beforehand, unless the folder has profiles. `null` leaves a true first start. */
  player?: string | null;
  /** Whether the introductions are still to be shown. */
  intros?: boolean;
  env?: Record<string, string>;
}

/** The real app on a real, temporary data folder. */
export class Game {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'hero-arena-e2e-'));
  /** Uncaught errors and refusals of the security policy. Any that are left fail the test. */
  readonly errors: string[] = [];
  readonly #belongings: Belongings = { paths: [this.dataDir], texts: [] };
  #app: ElectronApplication | undefined;

  get app(): ElectronApplication {
    if (!this.#app) throw new Error('The game is not running.');
    return this.#app;
  }

  /** The arguments with which Electron starts this game. */
  get launchArguments(): string[] {
    return [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ROOT,
      '--data-dir',
      this.dataDir,
    ];
  }

  path(name: string): string {
    return join(this.dataDir, name);
  }

  read(name: string): string {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8') : '';
  }

  /** For a player's text that their files hold only in an escaped form. */
  notePlayersText(text: string): void {
    this.#belongings.texts.push(text);
  }

  write(name: string, content: string | Uint8Array): void {
    if (typeof content === 'string') this.#belongings.texts.push(content);
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  async launch({ player = 'Ti', intros = false, env }: LaunchOptions = {}): Promise<Page> {
    if (player !== null && !existsSync(this.path('profiles.json'))) {
      const data = [{ name: player, seen: intros ? [] : INTROS }];
      this.write('profiles.json', JSON.stringify({ version: 1, data }));
    }
    this.#app = await _electron.launch({
      args: this.launchArguments,
      // The game follows the system's language, and the tests read English.
      env: { ...(process.env as Record<string, string>), LANGUAGE: 'en', ...env },
    });
    return this.#ready(await this.#app.firstWindow());
  }

  /** Opens the history window as its menu item does, from any screen. */
  async openHistory(label = 'History'): Promise<Page> {
    const opened = this.app.waitForEvent('window');
    await this.chooseMenuItem(label);
    return this.#ready(await opened);
  }

  async chooseMenuItem(label: string): Promise<void> {
    await this.app.evaluate(({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu()?.items.flatMap((menu) => menu.submenu?.items ?? []);
      const item = items?.find((candidate) => candidate.label === wanted);
      if (!item) throw new Error(`The menu has no item “${wanted}”.`);
      (item.click as () => void)();
    }, label);
  }

  /** Answers the system's file dialogs, which Playwright cannot reach, with this path. */
  async answerFileDialogs(path: string): Promise<void> {
    this.#belongings.paths.push(path);
    await this.app.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [chosen] });
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: chosen });
    }, path);
  }

  async clipboard(): Promise<string> {
    return this.app.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** Runs `hero-arena ARGS` on this data folder. */
  console(...args: string[]): { status: number | null; stdout: string; stderr: string } {
    const command = [join(ROOT, 'bin', 'hero-arena.js'), ...args, '--data-dir', this.dataDir];
    return spawnSync(process.execPath, command, { encoding: 'utf8' });
  }

  async quit(): Promise<void> {
    await this.app.close();
    this.#app = undefined;
  }

  /** As when the plug is pulled: the app gets no chance to save. */
  async kill(): Promise<void> {
    const child = this.#app?.process();
    this.#app = undefined;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const exited = new Promise((resolve) => child.once('exit', resolve));
    // Playwright makes the app a process group, which takes its helper processes along.
    if (process.platform === 'win32')
      spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-Number(child.pid), 'SIGKILL');
    await exited;
  }

  /** Drawing motion in software is two fifths of a test's work, so it is left to the sweep. */
  async #ready(page: Page): Promise<Page> {
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.errors.push(error.stack || String(error)));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.errors.push(message.text());
    });
    if (!isSweep()) await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.getByRole('main', { includeHidden: true }).first().waitFor();
    // Home's top bar, with its keys, follows the first frame.
    await page.waitForFunction(
      () => !document.querySelector('.home') || document.querySelector('[data-opens=settings]'),
    );
    await noteOwnText(page, this.#belongings);
    await takeTime(page);
    // Chromium drops any input that comes before a page's first frame.
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    return page;
  }
}

export const test = base.extend<{ game: Game; sweep: undefined }, { display: undefined }>({
  display: [
    ({ playwright: _playwright }, use) => onDisplay(() => use(undefined)),
    { scope: 'worker', auto: true },
  ],
  sweep: [
    async ({ playwright: _playwright }, use, info) => {
      info.skip(Boolean(process.env['SWEEP']) && !checksScreens(info), 'It checks no screen.');
      await use(undefined);
    },
    { auto: true },
  ],
  game: async ({ playwright: _playwright }, use, info) => {
    const game = new Game();
    await use(game);
    if (info.status !== info.expectedStatus) await keepPictures(game, info.outputDir);
    await game.kill();
    rmSync(game.dataDir, { recursive: true, force: true, maxRetries: 10 });
    expect(game.errors).toEqual([]);
  },
});

async function keepPictures(game: Game, folder: string): Promise<void> {
  try {
    for (const [index, page] of game.app.windows().entries()) {
      await page.screenshot({ path: join(folder, `failed-${index}.png`), timeout: 5000 });
    }
  } catch {
    // The failure may be that the app is gone.
  }
}

export { expect };

/** A file is written before the page hears of it. Answers come in order, so this one follows that news. */
export async function caughtUp(page: Page): Promise<void> {
  await page.evaluate("heroArena.request('shell:state')");
}
