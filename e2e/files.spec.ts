import type { Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { button, heading, lockIn, logLines, skipToResult, startArena } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, ROOT, test, type Game } from './support/game.ts';

const RELEASED = join(ROOT, 'e2e', 'released-data', '1');

const messages = (page: Page) => page.getByRole('complementary', { name: 'Your files' });
const stored = (game: Game, name: string) => JSON.parse(game.read(name) || '{}').data;

async function playMatch(page: Page): Promise<void> {
  await startArena(page);
  await lockIn(page, 1, 2, 3);
  await skipToResult(page);
}

test('a backup copied over the open game is shown, and both sides are kept', async ({ game }) => {
  expect(game.console('match').status).toBe(0);
  const page = await game.launch({ player: 'Teo' });
  const history = await game.openHistory();
  await expect(history.getByRole('option')).toHaveCount(1);
  await button(page, 'Survival').click();
  await button(page, 'Start the run').click();
  await expect(button(page, /^Safe House/)).toBeVisible();

  cpSync(RELEASED, game.dataDir, { recursive: true });
  await button(page, /^Cave/).click();
  await expect(heading(page, 'Cave')).toBeVisible();
  await expect(history.getByRole('option')).toHaveCount(3);
  await expect(messages(page)).toContainText('The line that it lacked is added back');
  await history.getByRole('tab', { name: 'Survival', exact: true }).click();
  await expect(history.getByRole('option')).toHaveText([/Fell in the River/]);
  await game.kill();

  expect(logLines(game)).toHaveLength(3);
  expect(stored(game, 'profiles.json').map(({ name }) => name)).toEqual(['Teo', 'Ti', 'Hỏa']);
  const runs = stored(game, 'survival.json').map(({ player, actions }) => [player, actions[0]]);
  expect(Object.fromEntries(runs)).toEqual({ Teo: 'cave', Ti: 'tool-store' });
});

test('open screens show what arrives, and a deleted folder is written again and stays locked', async ({
  game,
}) => {
  const page = await game.launch();
  await expect(button(page, 'Arena')).toBeVisible();
  cpSync(RELEASED, game.dataDir, { recursive: true, filter: (path) => !path.includes('puzzles') });
  await expect(button(page, /^Continue/)).toBeVisible();
  await button(page, 'Arena').click();
  await button(page, 'Puzzles').click();
  await expect(button(page, 'Puzzle 7, Speed: unsolved')).toBeVisible();
  cpSync(join(RELEASED, 'puzzles.json'), game.path('puzzles.json'));
  await expect(button(page, 'Puzzle 7, Speed: 2-star solution')).toBeVisible();

  const lines = ['Log.txt', 'games.jsonl', 'ListHero.txt'];
  const saves = ['profiles.json', 'puzzles.json', 'survival.json', 'figures.json'];
  const contents = () => [
    ...lines.map((name) => game.read(name)),
    ...saves.map((name) => Object.keys(stored(game, name) ?? {}).length),
  ];
  const [before, settings] = [contents(), stored(game, 'settings.json')];
  // By way of a bin, since the game may write again before a slow deletion has ended.
  const bin = `${game.dataDir}-bin`;
  renameSync(game.dataDir, bin);
  rmSync(bin, { recursive: true, maxRetries: 5 });
  const second = spawn(await game.app.evaluate(() => process.execPath), game.launchArguments);
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(contents).toEqual(before);
  // Settings that the sample lacks are written too, with their defaults.
  await expect.poll(() => stored(game, 'settings.json')).toMatchObject(settings);
  await expect(messages(page)).toContainText('It has saved them again');
});

test('the last good version of a save that was cut short is offered', async ({ game }) => {
  let page = await game.launch();
  await button(page, 'Survival').click();
  await button(page, 'Start the run').click();
  await button(page, /^Cave/).click();
  await expect(heading(page, 'Cave')).toBeVisible();
  await game.kill();
  truncateSync(game.path('survival.json'), 100);

  page = await game.launch();
  await expect(messages(page)).toContainText('kept as survival.damaged-1.json');
  await checkScreen(page, 'last-good-offered');
  await button(page, 'Restore it').click();
  await button(page, 'Dismiss').click();
  await expect(messages(page)).toBeHidden();
  await button(page, /^Continue/).click();
  await expect(heading(page, 'Cave')).toBeVisible();
});

test('“Not saved” covers none of the screen', async ({ game }) => {
  mkdirSync(game.path('Log.txt'));
  const page = await game.launch();
  await playMatch(page);
  await expect(page.getByRole('alert')).toContainText('Log.txt could not be saved');
  await expect(async () => {
    const screen = await page.getByRole('main').boundingBox();
    const card = await messages(page).boundingBox();
    expect(screen.y + screen.height).toBeLessThanOrEqual(card.y + 1);
  }).toPass();
  await checkScreen(page, 'not-saved-result');
});
