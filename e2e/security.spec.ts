import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/game.ts';

test('the page has no Node, no storage, no permission, and no way to the network', async ({
  game,
}) => {
  let requests = 0;
  const server = createServer((_request, response) => {
    requests += 1;
    response.end();
  })
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  await fetch(address);
  const page = await game.launch();

  expect(
    await page.evaluate(() => [
      location.protocol,
      typeof require,
      typeof process,
      localStorage.length,
    ]),
  ).toEqual(['app:', 'undefined', 'undefined', 0]);
  const preferences = await game.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  expect(
    await page.evaluate(
      (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          () => 'sent',
          () => 'refused',
        ),
      address,
    ),
  ).toBe('refused');
  expect(
    await game.app.evaluate(({ net }, url) => net.fetch(url).then(() => 'sent', String), address),
  ).toContain('ERR_BLOCKED_BY_CLIENT');
  expect(await page.evaluate((url) => open(url), address)).toBeNull();
  const ranInline = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    return 'ran' in window;
  });
  expect(ranInline).toBe(false);

  const navigation = game.app.evaluate(
    ({ BrowserWindow }, url) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      }),
    address,
  );
  expect(await navigation).toBe(true);
  expect(game.app.windows()).toHaveLength(1);
  expect(requests).toBe(1);
  expect(game.errors.splice(0)).toContainEqual(expect.stringContaining('Content Security Policy'));
  server.close();
});

test('the main process checks the channel, the payload and the sender', async ({ game }) => {
  const page = await game.launch();
  const ask = async (channel, input) =>
    JSON.parse(await page.evaluate((args) => heroArena.request(...args), [channel, input]));
  expect(await ask('shell:state')).toMatchObject({ ok: true });
  expect(await ask('constructor')).toMatchObject({ error: { code: 'channel' } });
  expect(await ask('shell:change-settings', '{"musicVolume": 1}')).toMatchObject({ ok: true });
  for (const payload of ['{"musicVolume": 9}', '{"musicVolume":', { musicVolume: 1 }, undefined]) {
    expect(await ask('shell:change-settings', payload)).toMatchObject({
      error: { code: 'payload' },
    });
  }

  const fromStranger = await game.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('data:text/html,');
      return stranger.webContents.executeJavaScript("heroArena.request('shell:state')");
    },
    join(ROOT, 'dist', 'electron', 'preload.cjs'),
  );
  expect(JSON.parse(fromStranger)).toMatchObject({ error: { code: 'sender' } });
});
