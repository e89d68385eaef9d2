import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { ensureKeyboardTools } from '../scripts/setup/system.js';
import { button, heading } from './support/arena.ts';
import { onVirtualDisplay } from './support/display.ts';
import { expect, test } from './support/game.ts';
import { heroRow, openHeroes } from './support/heroes.ts';

/** X's numbers for the keys, by what an American keyboard prints on them. */
const ROWS = { '1234567890-=': 10, 'qwertyuiop[]': 24, "asdfghjkl;'": 38, 'zxcvbnm,./': 52 };

function keyCodes(chord: string): string {
  const [row, first] = Object.entries(ROWS).find(([keys]) => keys.includes(chord.slice(-1))) ?? [];
  return chord.slice(0, -1) + String(Number(first) + String(row).indexOf(chord.slice(-1)));
}

/** Where each layout has R, E, I, Z, / and ?, and what its R and its 2 type. */
const LAYOUTS = [
  { xkb: 'ru', r: 'r', e: 'e', i: 'i', z: 'z', slash: '/', help: 'shift+7', types: 'к2' },
  { xkb: 'gr', r: 'r', e: 'e', i: 'i', z: 'z', slash: '/', help: 'shift+/', types: 'ρ2' },
  { xkb: 'fr', r: 'r', e: 'e', i: 'i', z: 'w', slash: 'shift+.', help: 'shift+m', types: 'ré' },
  { xkb: 'tr', r: 'r', e: 'e', i: 'i', z: 'z', slash: 'shift+7', help: 'shift+-', types: 'r2' },
  { xkb: 'tr(f)', r: 'u', e: 'd', i: 's', z: 'n', slash: '-', help: 'shift+-', types: 'r2' },
  { xkb: 'us(dvorak)', r: 'o', e: 'd', i: 'g', z: '/', slash: '[', help: 'shift+[', types: 'r2' },
];

test('shortcuts work under every layout, by real presses', async ({ game }) => {
  test.skip(!(await ensureKeyboardTools()), 'It needs the tools of X.');
  // A display of its own, so that no desktop has its layout changed or its keys pressed.
  await onVirtualDisplay(async (display) => {
    const env = { DISPLAY: display, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
    const run = (tool: string, ...args: string[]) =>
      execFileSync(tool, args, { env: { ...process.env, ...env } });
    const press = (...chords: string[]) => run('xdotool', 'key', ...chords.map(keyCodes));
    const pressNamed = (key: string) => run('xdotool', 'key', key);
    const page = await game.launch({ env });
    const id = await game.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
    );
    run('xdotool', 'windowfocus', '--sync', String(id), 'key', 'shift');
    await game.answerFileDialogs(game.path('ListHero.txt'));
    const dialog = page.getByRole('dialog');

    async function leave(): Promise<void> {
      const isOpen = await dialog.isVisible();
      pressNamed('Escape');
      await (isOpen ? expect(dialog).toBeHidden() : expect(button(page, 'Switch')).toBeVisible());
    }

    for (const { xkb, r, e, i, z, slash, help, types } of LAYOUTS) {
      await test.step(xkb, async () => {
        run('setxkbmap', '-layout', xkb);
        press(r);
        await expect(heading(page, 'Rules')).toBeVisible();
        press('2');
        await expect(page.getByRole('tab').nth(1)).toHaveAttribute('aria-selected', 'true');
        press(help);
        await expect(dialog).toContainText('Scroll the page');
        await leave();
        await leave();

        press(e);
        await expect(page.getByRole('listbox')).toBeFocused();
        pressNamed('Delete');
        await expect(page.getByRole('option')).toHaveCount(9);
        press(`ctrl+${z}`);
        await expect(page.getByRole('option')).toHaveCount(10);
        press(i);
        await expect(dialog).toBeVisible();
        await leave();
        press(slash);
        await expect(page.getByLabel('Search heroes')).toBeFocused();
        press(r, '2');
        await expect(page.getByLabel('Search heroes')).toHaveValue(types);
        pressNamed('Escape');
        await expect(page.getByRole('option')).toHaveCount(10);
        await leave();
      });
    }
    await game.kill();
  });
});

async function pretendMac(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setUserAgentOverride', { userAgent: 'Mozilla/5.0 (Macintosh)' });
}

test('a Mac has its own keys, and an input method keeps its Esc', async ({ game }) => {
  const page = await game.launch();
  const { keyboard } = page;
  await pretendMac(page);
  await openHeroes(page);
  await heroRow(page, 'Troll').click();
  await keyboard.press('Backspace');
  await expect(heroRow(page, 'Troll')).toHaveCount(0);
  await keyboard.press('Meta+z');
  await expect(heroRow(page, 'Troll')).toBeVisible();
  await keyboard.press('Control+Meta+f');
  await expect(page.getByRole('listbox')).toBeFocused();
  await keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText(/⌘Z.*⌃⌘F/s);
  await expect(page.getByRole('dialog')).not.toContainText('Ctrl');
  await keyboard.press('Escape');

  await keyboard.press('n');
  const name = page.getByRole('dialog').getByLabel('Name');
  await expect(name).toBeFocused();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  await keyboard.press('Escape');
  await session.send('Input.imeSetComposition', { text: '', selectionStart: 0, selectionEnd: 0 });
  await expect(name).toBeFocused();
  await expect(name).toHaveValue('');
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await keyboard.press('Meta+f');
  await expect(page.getByLabel('Search heroes')).toBeFocused();
});

test('a small window scales the page, and Rules scrolls by key at once', async ({ game }) => {
  const page = await game.launch();
  const frame = await game.app.browserWindow(page);
  await frame.evaluate((window: Electron.BrowserWindow) => window.setContentSize(960, 528));
  await expect(page.locator('html')).toHaveCSS('font-size', '13.2px');

  await page.keyboard.press('r');
  await page.getByRole('tab', { name: 'Survival' }).waitFor();
  const chapter = page.getByRole('tabpanel');
  const scrolled = () => chapter.evaluate(({ scrollTop }) => scrollTop);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab').nth(1)).toHaveAttribute('aria-selected', 'true');
  const names = await page.getByRole('tab').allInnerTexts();
  await page.keyboard.press(String(names.indexOf('Survival') + 1));
  await expect(chapter).toContainText('Rifle');
  await page.keyboard.press('ArrowDown');
  expect(await scrolled()).toBeGreaterThan(0);
  await page.keyboard.press('Home');
  expect(await scrolled()).toBe(0);
  await page.getByRole('tab', { name: 'Survival' }).click();
  await page.keyboard.press('PageDown');
  expect(await scrolled()).toBeGreaterThan(0);
});
