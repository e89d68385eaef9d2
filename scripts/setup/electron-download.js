import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { bytesIn } from './folders.js';

const CHECK_EVERY_MS = 8000;

/** @param {string} folder */
function bytesSoFar(folder) {
  try {
    return bytesIn(folder);
  } catch {
    // The installer has not made the folder yet, or is moving a file out of it.
    return 0;
  }
}

/**
 * Runs Electron's own installer, which knows its mirrors, proxies and cache. Left alone, it waits
 * for minutes on a network that drops packets, so it is stopped once it writes nothing new.
 * @param {string} packageFolder The npm package `electron`.
 * @returns {Promise<string | undefined>} Why it failed, if it did.
 */
export async function downloadElectron(packageFolder, checkEveryMs = CHECK_EVERY_MS) {
  const scratch = mkdtempSync(path.join(tmpdir(), 'hero-arena-download-'));
  const installer = spawn(process.execPath, [path.join(packageFolder, 'install.js')], {
    // Without this, it ignores HTTPS_PROXY and HTTP_PROXY.
    env: { ELECTRON_GET_USE_PROXY: 'true', ...process.env, TMPDIR: scratch, TEMP: scratch },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errors = '';
  installer.stderr.on('data', (text) => (errors += text));

  let written = 0;
  const watchdog = setInterval(() => {
    const before = written;
    written = bytesSoFar(scratch) + bytesSoFar(path.join(packageFolder, 'dist'));
    if (written === before) installer.kill();
  }, checkEveryMs);

  const [status] = await once(installer, 'close');
  clearInterval(watchdog);
  rmSync(scratch, { recursive: true, force: true });
  if (status === 0) return undefined;
  return installer.killed ? 'no answer' : (/Error: (.+)/.exec(errors)?.[1] ?? `status ${status}`);
}
