import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmdirSync } from 'node:fs';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { activate, tabTo } from './support/keyboard.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a first start asks for a name, remembers it, and Switch offers the known ones', async ({
  game,
}) => {
  let page = await game.launch({ player: null });
  const box = () => page.getByRole('textbox', { name: 'Your name' });
  await expect(box()).toBeFocused();
  await checkScreen(page, 'sign-in');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cannot be empty');
  await page.keyboard.type('npc');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('The computer plays as');

  const names = [
    'Nguyễn Işıl 勇者',
    '<img src=x onerror=alert(1)>',
    '__proto__',
    '../x',
    'W'.repeat(40),
  ];
  for (const name of names) {
    await box().fill(name);
    await page.keyboard.press('Enter');
    await expect(button(page, 'Switch')).toBeVisible();
    await expect(page.getByText(name, { exact: true })).toBeVisible();
    await activate(button(page, 'Switch'));
  }
  await game.quit();

  page = await game.launch();
  await expect(page.getByText(names[4])).toBeVisible();
  await button(page, 'Switch').click();
  await expect(page.getByRole('listitem')).toHaveText(names.toReversed());
  await checkScreen(page, 'switch-player');
  await activate(button(page, '__proto__'));
  await expect(button(page, 'Arena')).toBeVisible();
  await expect(page.getByText('__proto__')).toBeVisible();
});

test('settings and the window’s place are remembered, and take effect @long', async ({ game }) => {
  let page = await game.launch();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await activate(button(page, 'Settings'));
  await expect(page).toHaveTitle('Settings · Hero Arena');
  await page.getByRole('radio', { name: 'Full', exact: true }).check();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'full');
  await page.getByRole('radio', { name: '110%' }).check();
  await expect(page.locator('html')).toHaveCSS('font-size', '17.6px');
  await page.getByRole('radio', { name: '4×' }).check();
  await tabTo(page.getByRole('slider', { name: 'Music volume' }));
  await page.keyboard.press('ArrowLeft');
  await activate(page.getByRole('switch', { name: 'Mute' }));
  const bounds = { x: 40, y: 30, width: 1100, height: 700 };
  await game.app.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    bounds,
  );
  await expect.poll(() => game.read('windows.json')).toContain('"width":1100');
  await game.kill();

  page = await game.launch();
  expect(
    await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds()),
  ).toEqual(bounds);
  await button(page, 'Settings').click();
  await expect(page.getByRole('radio', { name: '4×' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Music volume' })).toHaveValue('0.35');
  await page.getByRole('radio', { name: '100%' }).check();
  await checkScreen(page, 'settings');

  await activate(button(page, 'About'));
  await expect(page.getByRole('dialog')).toContainText(/Version \d+\.\d+\.\d+.*CC BY 3\.0/s);
  await checkScreen(page, 'about');
  await page.keyboard.press('Escape');
  await expect(button(page, 'About')).toBeFocused();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Go back');
  await checkScreen(page, 'keys');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Arena')).toBeVisible();
});

test('a failed save is shown, held, warned of at quit, and saved by Retry', async ({ game }) => {
  const page = await game.launch();
  await button(page, 'Settings').click();
  mkdirSync(game.path('settings.json'));
  await page.getByRole('switch', { name: 'Mute' }).click();
  await expect(page.getByRole('alert')).toContainText('settings.json could not be saved: a folder');
  await checkScreen(page, 'not-saved');
  await button(page, 'Retry').click();
  await expect(page.getByRole('alert')).toContainText('Still not saved');

  const warning = await game.app.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBoxSync = (_window, options) => {
          resolve(options.detail);
          return options.buttons.indexOf('Keep playing');
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(warning).toContain('settings.json could not be saved');

  await button(page, 'Hide').click();
  rmdirSync(game.path('settings.json'));
  await button(page, 'Not saved: retry').click();
  await expect(button(page, 'Not saved: retry')).toBeHidden();
  expect(JSON.parse(game.read('settings.json')).data.muted).toBe(true);
});

test('a damaged file is set aside and a newer one left alone, each with a notice', async ({
  game,
}) => {
  const newer = '{"version":99}';
  game.write('settings.json', '{"version":1,"da');
  game.write('profiles.json', newer);
  const page = await game.launch();
  const notices = page.getByRole('complementary', { name: 'Your files' });
  await expect(notices).toContainText('kept as settings.damaged-1.json');
  await expect(notices).toContainText('profiles.json comes from a newer version');
  await checkScreen(page, 'notices');
  await button(page, 'Dismiss').click();
  await expect(notices).toBeHidden();
  await page.getByRole('textbox').fill('Ti');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Arena')).toBeVisible();
  expect(game.read('profiles.json')).toBe(newer);
  expect(game.read('settings.damaged-1.json')).toBe('{"version":1,"da');
});

test('an unexpected error is shown in plain words, can be copied, and is logged', async ({
  game,
}) => {
  const page = await game.launch();
  await page.evaluate(() => void Promise.reject(new Error('in the page')));
  await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toBeVisible();
  await checkScreen(page, 'error');
  await button(page, 'Copy details').click();
  await expect.poll(() => game.clipboard()).toContain('in the page');
  await button(page, 'Keep playing').click();
  expect(game.errors.splice(0)).toEqual([expect.stringContaining('in the page')]);

  await game.app.evaluate(() => void Promise.reject(new Error('in the main process')));
  await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toBeVisible();
  expect(game.read('errors.log')).toMatch(/in the page.*in the main process/s);
});

test('a second launch goes to the first window, and a crashed window comes back', async ({
  game,
}) => {
  const page = await game.launch();
  await button(page, 'Settings').click();
  await expect(page).toHaveTitle(/Settings/);
  await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].blur());
  const focused = game.app.evaluate(
    ({ app, BrowserWindow }) =>
      new Promise((resolve) =>
        app.once('second-instance', () => resolve(BrowserWindow.getAllWindows().length)),
      ),
  );
  const second = spawn(await game.app.evaluate(() => process.execPath), game.launchArguments);
  expect(await once(second, 'exit')).toEqual([0, null]);
  expect(await focused).toBe(1);

  // Playwright cannot follow a page across a crash, so the main process reads it.
  const text = () =>
    game.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  await game.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)));
  });
  await expect.poll(text).toMatch(/Music volume.*was opened again/s);
});

test('an answer never overtakes the news that was sent before it', async ({ game }) => {
  const page = await game.launch();
  const overtaken = await page.evaluate(async () => {
    const ASKED = 2000;
    let heard = 0;
    heroArena.listen((name) => name === 'shell:changed' && (heard += 1));
    const early = Array.from({ length: ASKED }, async (_, before) => {
      await heroArena.request('shell:mark-seen', '"arena"');
      return heard <= before;
    });
    return (await Promise.all(early)).filter(Boolean).length;
  });
  expect(overtaken).toBe(0);
});
