import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { electronFromConda } from './electron-conda.js';
import { findElectron } from './electron.js';

let folder;

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'hero-arena-setup-'));
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

it('refuses an ELECTRON_OVERRIDE_DIST_PATH that holds no Electron', async () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
  await expect(findElectron()).rejects.toThrow(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}`);
});

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('with no micromamba', () => {
  beforeEach(() => {
    vi.stubEnv('PATH', folder);
    vi.stubEnv('XDG_CACHE_HOME', folder);
  });

  it('says that it is missing', async () => {
    await expect(electronFromConda()).rejects.toThrow('needs micromamba');
  });

  it('uses an Electron that was fetched before', async () => {
    const fetched = path.join(folder, 'hero-arena', 'electron-41.1.0');
    mkdirSync(fetched, { recursive: true });
    writeFileSync(path.join(fetched, 'electron'), '');
    expect(await electronFromConda()).toBe(fetched);
  });
});
