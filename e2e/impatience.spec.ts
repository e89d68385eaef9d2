import type { Locator } from '@playwright/test';
import { button, heading, lockIn, startArena } from './support/arena.ts';
import { expect, test } from './support/game.ts';

/** A double click whose second half comes once the first has brought up `next`. */
async function doubleClick(target: Locator, next: Locator): Promise<void> {
  const { mouse } = target.page();
  await target.click();
  await next.waitFor();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('the second half of a double click presses nothing on the next screen', async ({ game }) => {
  const page = await game.launch();
  await doubleClick(button(page, 'Arena'), button(page, 'Start'));
  await expect(page.getByRole('radio', { name: 'Random', exact: true })).toBeChecked();
  await expect(button(page, 'Start')).toBeFocused();

  await button(page, 'Home').click();
  await button(page, 'Settings').click();
  await doubleClick(button(page, 'About'), page.getByRole('dialog'));
  await button(page, 'Close').click();
  await button(page, 'About').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'About')).toBeFocused();
});

test('a held Enter presses one button', async ({ game }) => {
  const page = await game.launch();
  await expect(button(page, 'Arena')).toBeFocused();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Start')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Switch')).toBeVisible();
});

test('a focused control keeps only the keys that it has a use for', async ({ game }) => {
  const page = await game.launch();
  await startArena(page);
  await lockIn(page, 4, 5, 2);
  await page.getByRole('radio', { name: '½×' }).check();
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  await page.keyboard.press('End');

  await button(page, /^Speed (41.8|37.62)/)
    .first()
    .focus();
  await expect(page.getByRole('tooltip')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.getByRole('textbox', { name: 'The result as text' }).click();
  await page.keyboard.press('n');
  await expect(heading(page, 'Choose your three')).toBeVisible();
});
