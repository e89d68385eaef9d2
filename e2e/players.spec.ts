import type { Locator, Page } from '@playwright/test';
import { SURVIVAL } from '../core/games/survival/run.ts';
import { filedRuns } from '../core/testing/runs.ts';
import { exampleRun } from '../core/testing/survival.ts';
import { startArena } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
const rows = (page: Page): Locator => page.getByRole('option');
const people = (page: Page): Locator =>
  rows(page).filter({ hasNotText: /Random|Veteran|Master|Rival/ });
const openTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name, exact: true }).click();

async function enter(page: Page, name: string): Promise<void> {
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

const LOG = [
  ['Ti', 'NPC'],
  ['Ti', 'Teo'],
  ['Toe', 'Ti'],
]
  .map(
    ([a, b], hour) =>
      `<${hour}/0/0/1/1/2021><${a}><Troll, Luna, Ursa><${b}><Sniper, Lanaya, Gondar><${a} win>\n`,
  )
  .join('');

test('records follow a rename, a merge and a deletion, and the log stays as it is @long', async ({
  game,
}) => {
  const data = ['Ti', 'Toe'].map((name) => ({ name, seen: [] }));
  game.write('profiles.json', JSON.stringify({ version: 1, data }));
  game.write('Log.txt', LOG);
  game.write(
    'games.jsonl',
    filedRuns(SURVIVAL, exampleRun({ player: 'Toe', actions: ['cave', 'abandon'] })),
  );
  let page = await game.launch();
  const history = await game.openHistory();
  await openTab(history, 'Stats');
  const apart = [/Toe\s*1217/, /\s1206\s*2\swins · 0\sdraws · 1\sloss/, /Teo\s*1184/];
  await expect(people(history)).toHaveText(apart);

  await page.keyboard.press('p');
  await expect(rows(page)).toHaveText([/Ti\s*Signed in/, /Toe/, /Teo\s*Guest/]);
  await page.getByRole('radio', { name: 'Teal' }).click();
  await page.getByRole('radio', { name: 'Frog' }).click();
  await checkScreen(page, 'players');
  await page.keyboard.press('r');
  await enter(page, 'teo');
  await expect(page.getByRole('alert')).toContainText('A guest named Teo');
  await checkScreen(page, 'players-rename');
  await enter(page, 'Tí Nị');
  await expect(people(history).nth(1)).toHaveText(/Tí Nị\s*1206/);

  await rows(page).last().click();
  await button(page, 'Make a player').click();
  await expect(rows(page).last()).toHaveText(/Teo\s*Player/);
  await rows(page).nth(1).click();
  await page.keyboard.press('m');
  await button(page, 'Teo').click();
  await expect(page.getByRole('dialog')).toContainText('Merge Toe into Teo?');
  await button(page, 'Merge').click();
  const merged = [/Tí Nị\s*1206/, /Teo\s*1202\s*1\swin · 0\sdraws · 1\sloss/];
  await expect(people(history)).toHaveText(merged);
  await checkScreen(page, 'players-merged');
  await checkScreen(history, 'history-ladder');
  await openTab(history, 'Survival');
  await expect(rows(history)).toHaveText([/Teo/]);
  await button(page, 'Undo the merge').click();
  await expect(rows(history)).toHaveText([/Toe/]);

  await page.keyboard.press('d');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(rows(history)).toHaveCount(0);
  await openTab(history, 'Stats');
  await expect(people(history)).toHaveText(apart.slice(1));
  await game.quit();

  page = await game.launch();
  await page.keyboard.press('p');
  await expect(page.getByRole('radio', { name: 'Frog' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Teal' })).toBeChecked();
  await rows(page).filter({ hasText: 'Deleted' }).click();
  await page.keyboard.press('u');
  await expect(rows(page).nth(1)).toHaveText(/Toe\s*Player\s*1217/);
  expect(game.read('Log.txt')).toBe(LOG);
});

test('a challenger is remembered, and a name with other accents asks who is meant', async ({
  game,
}) => {
  const page = await game.launch();
  await startArena(page, 'Two players');
  await enter(page, 'Tí');
  await expect(page.getByRole('dialog')).toContainText('“Tí” differs from Ti only by accents.');
  await checkScreen(page, 'players-who-is-meant');
  await button(page, 'A new player, Tí').click();
  await expect(page.getByRole('heading', { name: 'Ti, choose your three' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Home').click();

  await button(page, 'Switch').click();
  await expect(page.getByRole('listitem')).toHaveText(['Ti', 'Tí']);
  await checkScreen(page, 'sign-in-known');
  await enter(page, 'Tì');
  await page.getByRole('dialog').getByRole('button', { name: 'Tí', exact: true }).click();
  await button(page, 'Players').and(page.locator('[data-opens]')).click();
  await expect(rows(page)).toHaveText([/Tí\s*Signed in/, /Ti\s*Player/]);
});
