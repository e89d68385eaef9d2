import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { downloadElectron } from './electron-download.js';
import { fromRoot } from './project.js';

const PROXY_SETTINGS = ['http_proxy', 'https_proxy', 'no_proxy'].flatMap((name) => [
  name,
  name.toUpperCase(),
]);

/** A copy of the npm package `electron`, without a binary, that downloads from this server. */
async function packageServedBy(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = mkdtempSync(path.join(tmpdir(), 'hero-arena-electron-'));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
    vi.unstubAllEnvs();
  });

  for (const file of ['install.js', 'package.json', 'checksums.json']) {
    cpSync(fromRoot('node_modules/electron', file), path.join(folder, file));
  }
  symlinkSync(fromRoot('node_modules'), path.join(folder, 'node_modules'), 'junction');
  const mirror = `http://127.0.0.1:${server.address().port}/`;
  // npm's spellings of the setting come before the plain one.
  for (const name of ['npm_config_electron_mirror', 'ELECTRON_MIRROR']) vi.stubEnv(name, mirror);
  for (const name of PROXY_SETTINGS) vi.stubEnv(name, undefined);
  vi.stubEnv('electron_config_cache', path.join(folder, 'cache'));
  return folder;
}

it('says why a download was refused', async () => {
  const folder = await packageServedBy((_request, response) => response.writeHead(404).end());
  expect(await downloadElectron(folder, 60_000)).toContain('404');
});

it('gives up on a server that never answers', async () => {
  const folder = await packageServedBy(() => undefined);
  expect(await downloadElectron(folder, 1000)).toBe('no answer');
});

it('goes through the proxy that the environment names', async () => {
  const folder = await packageServedBy((_request, response) => response.writeHead(404).end());
  const asked = [];
  const proxy = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(403).end();
  }).listen(0, '127.0.0.1');
  proxy.on('connect', (request, socket) => {
    asked.push(request.url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy, 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  vi.stubEnv('HTTP_PROXY', `http://127.0.0.1:${proxy.address().port}`);
  expect(await downloadElectron(folder, 60_000)).not.toContain('404');
  expect(asked[0]).toContain(new URL(process.env.ELECTRON_MIRROR).host);
});
