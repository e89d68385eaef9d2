import type { Page } from '@playwright/test';
import { ELEMENTS } from '../core/battle/elements.ts';
import { range } from '../core/shared/lists.ts';
import { button, heading, heroCard, skipToResult, typeNumbers } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { activate, tabTo } from './support/keyboard.ts';

const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name });
const pairs = (page: Page) => page.getByRole('list', { name: 'The pairs' }).getByRole('listitem');
const chosenCell = (page: Page) => page.getByRole('group', { name: 'The chosen cell' });

async function openLab(page: Page): Promise<void> {
  await activate(button(page, 'Arena'));
  await expect(button(page, 'Lab')).toBeVisible();
  await page.keyboard.press('l');
  await expect(heading(page, 'Lab')).toBeVisible();
}

async function field(page: Page, owner: string, numbers: number[]): Promise<void> {
  for (const [slot, number] of numbers.entries()) {
    const change = button(page, new RegExp(`^Change ${owner} ${slot + 1}`));
    await activate(change);
    await expect(page.getByRole('dialog')).toBeVisible();
    await typeNumbers(page, number);
    await expect(change).toBeFocused();
  }
}

test('the outcome follows the teams and the limit, and plays unlogged @long', async ({ game }) => {
  const page = await game.launch();
  await openLab(page);
  await field(page, 'your', [7, 8, 5]);
  await field(page, 'the enemy’s', [8, 7, 3]);
  await expect(radio(page, 'Wood: Draw')).toBeChecked();
  await expect(pairs(page)).toContainText([/Ursa.*Won/s, /Gondar.*Lost/s, /Out of time/]);
  await checkScreen(page, 'lab');

  await tabTo(radio(page, '1 minute'));
  await page.keyboard.press('ArrowRight');
  await expect(radio(page, 'Wood: Win')).toBeChecked();
  await expect(pairs(page).nth(2)).toContainText('tick 1229');
  await page.keyboard.press('s');
  await expect(radio(page, 'Wood: Loss')).toBeChecked();
  await page.keyboard.type('sw');
  expect(await skipToResult(page)).toContain('Trasex;Metal;1.54');
  await page.keyboard.press('Escape');
  await expect(radio(page, 'Wood: Win')).toBeChecked();
  expect(game.read('Log.txt')).toBe('');
});

test('the heat map is walked by key, explains a cell, and fields its pair', async ({ game }) => {
  const page = await game.launch();
  await openLab(page);
  await radio(page, /^Earth/).check();
  for (const key of ['m', 'ArrowDown', 'Home']) await page.keyboard.press(key);
  await expect(page.getByRole('gridcell', { selected: true })).toBeFocused();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveText('+73');
  const story = 'Troll beats Sniper and keeps 452.5 of 620 health: 73%.';
  await expect(chosenCell(page)).toContainText(story);
  await expect(chosenCell(page)).toContainText('Troll: 10 hits of 46 · 135 ticks');
  await page.keyboard.press('3');
  await expect(pairs(page).nth(2)).toContainText(/Troll.*Won.*Sniper/s);
  await button(page, 'Copy').click();
  await expect.poll(() => game.clipboard()).toContain(story);

  await radio(page, 'Five Houses').check();
  await button(page, 'Later columns').click();
  await expect(page.getByRole('columnheader').last()).toHaveText('Kraken');
  await page.getByRole('gridcell').last().click();
  await expect(chosenCell(page)).toContainText(/Clay Minotaur.*Kraken/s);
  await page.keyboard.press('r');
  await checkScreen(page, 'lab-five-houses');
});

test('10,000 heroes with long names and huge stats can be searched and mapped', async ({
  game,
}) => {
  const name = (index: number) => `Nguyễn Thị Hoàng Yến Şükrü Çağlayan${index + 1}`;
  const lines = range(10_000).map((index) =>
    [name(index), ELEMENTS[index % 5], 1_000_000, 999_999.99 - index, 888_888.88, 1_000_000].join(
      ';',
    ),
  );
  game.write('ListHero.txt', lines.join('\n'));
  const page = await game.launch();
  await openLab(page);
  await button(page, /^Change your 1st/).click();
  await page.getByRole('textbox', { name: 'Search heroes' }).fill('caglayan999');
  await checkScreen(page, 'lab-choose');
  await heroCard(page, name(9998)).click();
  await expect(page.getByRole('rowheader').last()).toHaveText(name(9999));
  for (const key of ['m', 'End']) await page.keyboard.press(key);
  await expect(chosenCell(page)).toContainText(`${name(9998)} and ${name(9999)} both stand`);
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await expect(page.getByRole('gridcell', { selected: true })).toBeFocused();
  await checkScreen(page, 'lab-extremes');
});

test('the last page of the heat map holds the heroes that are left', async ({ game }) => {
  const lines = range(13).map((index) => `Hero ${index + 1};Wood;500;${40 + index};2;20`);
  game.write('ListHero.txt', lines.join('\n'));
  const page = await game.launch();
  await openLab(page);
  await button(page, 'Later rows').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Hero 11', 'Hero 12', 'Hero 13']);
  await checkScreen(page, 'lab-last-page');
});

test('with too few heroes the Lab offers Five Houses', async ({ game }) => {
  game.write('ListHero.txt', 'Troll;Earth;620;48;2.5;15\n');
  const page = await game.launch();
  await openLab(page);
  await checkScreen(page, 'lab-too-few');
  await activate(button(page, 'Use Five Houses'));
  await expect(pairs(page).first()).toContainText('Jade Mantis');
});
