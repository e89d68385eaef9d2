import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export const ROOT = join(import.meta.dirname, '..', '..');
const SOURCES = join(ROOT, 'e2e', 'bench');
const ELECTRON = createRequire(import.meta.url)('electron') as string;
const IN_PAGE = readFileSync(join(SOURCES, 'in-page.js'), 'utf8');
/** Longer than a launch, so that asking how long it took does not slow it. */
const UNDISTURBED_MS = 1500;
const PATIENCE_MS = 60_000;

export type Files = Record<string, string | Uint8Array>;

/** The functions of in-page.js. */
interface InPage {
  shown(selector: string, text?: string): number;
  painted(): number;
  usable(): number;
  click(selector: string, text?: string): number;
  focus(selector: string, text?: string): undefined;
  type(selector: string, text: string): number;
  framesPerSecond(ms: number, selector: string, text?: string): number;
  moveOneBox(): undefined;
  request(channel: string, input?: unknown): undefined;
}

/** One window of a running app. */
export class Page {
  constructor(
    private readonly app: App,
    private readonly isHistory: boolean,
  ) {}

  run<Name extends keyof InPage>(
    name: Name,
    ...args: Parameters<InPage[Name]>
  ): Promise<ReturnType<InPage[Name]>> {
    const script = `${IN_PAGE} bench.${name}(...${JSON.stringify(args)})`;
    return this.app.ask('page', this.isHistory, script);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.app.ask('press', this.isHistory, key);
  }
}

/** A running Electron, with probe.cjs inside. */
export class App {
  readonly page = new Page(this, false);
  readonly history = new Page(this, true);

  constructor(
    private readonly child: ChildProcess,
    readonly launchedAt: number,
    readonly folder: string,
  ) {}

  /** One request at a time. */
  async ask<Value>(request: string, ...args: unknown[]): Promise<Value> {
    this.child.send({ request, args });
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const [reply] = await once(this.child, 'message', { signal }).catch(() => {
      const state = this.child.connected ? 'is running' : 'has ended';
      throw new Error(`No answer to ${request} ${String(args).slice(-80)}. The app ${state}.`);
    });
    const { value, error } = reply as { value: Value; error?: string };
    if (error !== undefined) throw new Error(error);
    return value;
  }

  usage(): Promise<{ megabytes: number; cpuSeconds: number }> {
    return this.ask('usage');
  }
}

/** Runs `use` on a new folder with these files, and no cache of any kind. */
export async function inFolder<Value>(
  files: Files,
  use: (folder: string) => Value | Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'hero-arena-bench-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(folder, name), content, { flush: true });
    }
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

type Use<Value> = (app: App) => Promise<Value>;

async function launch<Value>(
  path: string,
  folder: string,
  use: Use<Value>,
  switches: readonly string[] = [],
): Promise<Value> {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const probe = JSON.stringify(join(SOURCES, 'probe.cjs'));
  const atStart = path === ROOT ? { BENCH_AT_START: `${IN_PAGE} bench.noteFirstAnswer()` } : {};
  const launchedAt = Date.now();
  const child = spawn(ELECTRON, [...sandbox, ...switches, path, '--data-dir', folder], {
    // The game follows the system's language, and the parts find their buttons by their English.
    env: { ...process.env, ...atStart, LANGUAGE: 'en', NODE_OPTIONS: `--require ${probe}` },
    stdio: ['ignore', 'inherit', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  try {
    await pause(UNDISTURBED_MS);
    const app = new App(child, launchedAt, folder);
    // A slow machine may have no window yet.
    await app.page.run('painted');
    return await use(app);
  } finally {
    child.kill();
    await exited;
  }
}

export function withEmptyWindow<Value>(use: Use<Value>, ...switches: string[]): Promise<Value> {
  return inFolder({}, (folder) => launch(join(SOURCES, 'empty-window'), folder, use, switches));
}

export function withGame<Value>(
  files: Files,
  use: Use<Value>,
  ...switches: string[]
): Promise<Value> {
  return inFolder(files, (folder) => launch(ROOT, folder, use, switches));
}

/** Gives `use` the second launch in a folder, which has what the first has cached. */
export function withGameAgain<Value>(files: Files, use: Use<Value>): Promise<Value> {
  return inFolder(files, async (folder) => {
    await launch(ROOT, folder, ({ page }) => page.run('usable'));
    return launch(ROOT, folder, use);
  });
}
