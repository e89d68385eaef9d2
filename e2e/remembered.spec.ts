import type { Page } from '@playwright/test';
import { button } from './support/arena.ts';
import { expect, test } from './support/game.ts';

const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name });
const rolled = (page: Page) => page.getByRole('switch', { name: 'Rolled damage' });
const labTeam = (page: Page) => button(page, /^Change your/);

async function openLab(page: Page): Promise<void> {
  await button(page, 'Arena').click();
  await button(page, 'Lab').click();
}

test('the playback speed, both Duels and the Lab are as they were left, after a restart', async ({
  game,
}) => {
  const teams = { a: ['Ursa', 'A hero that is gone', 'Luna'], b: ['Gondar', 'Sniper', 'Troll'] };
  const lab = { roster: 'shelf:Gone', minutes: 2, environment: 'Fire', teams };
  const remembered = { lab, duel: { strength: 'damaged' } };
  game.write('settings.json', JSON.stringify({ version: 1, data: { remembered } }));

  let page = await game.launch();
  await button(page, 'Duel').click();
  await rolled(page).press('Space');
  await page.keyboard.press('v');
  await radio(page, /^Master NPC/).check();
  await page.keyboard.press('Escape');
  await openLab(page);
  await expect(labTeam(page).nth(0)).toHaveAccessibleName(/Ursa$/);
  await expect(labTeam(page).nth(2)).toHaveAccessibleName(/Luna$/);
  await page.keyboard.type('sw');
  await radio(page, '½×').check();
  await expect.poll(() => game.read('settings.json')).toMatch(/"playbackSpeed": ?0.5/);
  await game.quit();

  page = await game.launch();
  await openLab(page);
  await expect(labTeam(page).nth(0)).toHaveAccessibleName(/Gondar$/);
  await expect(radio(page, '2 minutes')).toBeChecked();
  await expect(radio(page, /^Fire/)).toBeChecked();
  await page.keyboard.press('Escape');
  await button(page, 'Home').click();
  await button(page, 'Duel').click();
  await expect(rolled(page)).toBeChecked();
  await page.keyboard.press('v');
  await expect(radio(page, /^Master NPC/)).toBeChecked();
  await page.keyboard.press('v');
  await button(page, 'Fight').click();
  await expect(radio(page, '½×')).toBeChecked();
  await expect(page.getByRole('complementary', { name: 'Your files' })).toHaveCount(0);
});

test('the Arena’s menu is as each player left it, after a restart', async ({ game }) => {
  const choices = ['Master', 'Draft', 'Five Houses', '2 minutes'];
  let page = await game.launch();
  await button(page, 'Arena').click();
  for (const name of choices) await radio(page, name).check();
  await expect.poll(() => game.read('settings.json')).toMatch(/"minutes": ?2/);
  await game.quit();

  page = await game.launch();
  await button(page, 'Arena').click();
  for (const name of choices) await expect(radio(page, name)).toBeChecked();
  await button(page, 'Home').click();
  await button(page, 'Switch').click();
  await page.getByRole('textbox').fill('Teo');
  await page.keyboard.press('Enter');
  await button(page, 'Arena').click();
  for (const name of ['Random', 'Secret', 'Your heroes', '1 minute']) {
    await expect(radio(page, name)).toBeChecked();
  }
});
