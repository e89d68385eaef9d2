import { expect, type Locator, type Page } from '@playwright/test';
import type { Game } from './game.ts';

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { name, exact: true });
}

export function heroCard(page: Page, name: string): Locator {
  return page.getByRole('group', { name: 'Heroes' }).getByRole('button').filter({ hasText: name });
}

export function teamNames(page: Page): Locator {
  return page.getByRole('list', { name: 'Your team' }).getByRole('heading');
}

/** From Home to the first screen of a match, with these options of the Arena's menu. */
export async function startArena(page: Page, ...options: string[]): Promise<void> {
  await button(page, 'Arena').click();
  for (const name of options) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Start').click();
}

export async function typeNumbers(page: Page, ...numbers: number[]): Promise<void> {
  for (const number of numbers) await page.keyboard.type(`${number}\n`);
}

/** Picks these heroes by their numbers, and locks in. */
export async function lockIn(page: Page, ...numbers: number[]): Promise<void> {
  await expect(button(page, 'Lock in')).toBeVisible();
  await typeNumbers(page, ...numbers);
  await page.keyboard.press('Enter');
}

/** Bans or picks the first hero that is still open. */
export async function takeDraftStep(page: Page): Promise<void> {
  await page
    .getByRole('group', { name: 'Heroes' })
    .getByRole('button', { disabled: false })
    .first()
    .click();
  await page.keyboard.press('Enter');
}

/** It is folded away until Copy is pressed. */
export function resultText(page: Page): Locator {
  return page.getByLabel('The result as text');
}

/** Skips the battle, and gives the result as text. */
export async function skipToResult(page: Page): Promise<string> {
  await expect(button(page, 'Skip to the end')).toBeVisible();
  await page.keyboard.press('End');
  return resultText(page).inputValue();
}

export function logLines(game: Game): string[] {
  return game.read('Log.txt').split('\n').slice(0, -1);
}
