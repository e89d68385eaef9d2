import type { Locator, Page } from '@playwright/test';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  heading,
  heroCard,
  lockIn,
  logLines,
  skipToResult,
  startArena,
} from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test, Game, ROOT } from './support/game.ts';
import { readCode } from '../core/sharing/read.ts';
import { writeCode } from '../core/sharing/write.ts';
import { RUN_GAMES } from '../core/games/index.ts';
import { SURVIVAL } from '../core/games/survival/run.ts';
import { dailySeed } from '../core/runs/seeds.ts';
import { filedRuns } from '../core/testing/runs.ts';
import { exampleRun, neverFlee, playedOut } from '../core/testing/survival.ts';
import { dropFile, heroRow, openHeroes } from './support/heroes.ts';

async function copy(game: Game, page: Page, offer: string): Promise<string> {
  await page.getByRole('radio', { name: offer }).check();
  const shown = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.getByRole('dialog').getByRole('button', { name: /^Cop/ }).click();
  await expect.poll(() => game.clipboard()).toBe(shown);
  return shown;
}

function box(page: Page): Locator {
  return page.getByRole('textbox', { name: 'Paste a code' });
}

async function openCode(page: Page, code: string): Promise<void> {
  await button(page, 'Code').click();
  await box(page).fill(code);
}

test('a match is watched, and its team beaten, from codes that count for nobody @long', async ({
  game,
}) => {
  const page = await game.launch();
  await startArena(page);
  await lockIn(page, 1, 2, 3);
  const result = await skipToResult(page);
  await button(page, 'Share').click();
  const match = await copy(game, page, 'The match');
  await checkScreen(page, 'share-match');
  const challenge = await copy(game, page, 'Beat Ti');
  await page.keyboard.press('Escape');
  await button(page, 'Arena').click();
  await button(page, 'Home').click();
  await checkScreen(page, 'share-home');

  await openCode(page, match.slice(0, -5));
  await expect(
    page.getByRole('alert').filter({ hasText: '5 characters are missing' }),
  ).toBeVisible();
  await box(page).fill(`Look: “${match.replace(/.{50}/g, '$&\n> ')}” so close`);
  await expect(heading(page, /^Ti against/)).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await skipToResult(page)).toBe(result);
  await button(page, 'Home').click();

  await expect(button(page, 'Code')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByText('It can be solved')).toBeVisible();
  await checkScreen(page, 'open-puzzle');
  await button(page, 'Solve it').click();
  const read = readCode(challenge);
  const [solution = []] =
    read.ok && read.value.kind === 'puzzle' ? read.value.puzzle.solutions : [];
  for (const { name } of solution) await button(page, new RegExp(`^(\\d\\W* )?${name}`)).click();
  await checkScreen(page, 'shared-puzzle');
  await page.keyboard.press('Enter');
  await expect(page.getByText('You have beaten Ti’s team')).toBeVisible();
  expect(logLines(game)).toHaveLength(1);
  expect(game.read('puzzles.json')).toBe('');
});

test('a daily run gives a result, a replay and a seed @long', async ({ game }) => {
  const seed = dailySeed('2021-06-14');
  const run = playedOut(
    exampleRun({ seed, origin: 'daily', character: 'archer' }),
    neverFlee('mine'),
  );
  const filed = filedRuns(SURVIVAL, run);
  game.write('games.jsonl', filed);
  const page = await game.launch();
  const history = await game.openHistory();
  await history.getByRole('tab', { name: 'Survival' }).click();
  await checkScreen(history, 'share-history');
  await button(history, 'Share').click();
  expect(await copy(game, history, 'Daily result')).toMatch(
    /^Hero Arena · Survival · 2021-06-14\n.* on the first try, with no hints\n\d+ days? · \d of \d prizes$/,
  );
  const [watch, toTry] = [
    await copy(game, history, 'The run'),
    await copy(game, history, 'The seed'),
  ];
  await history.close();

  await dropFile(page, 'run.hero', watch);
  await expect(heading(page, 'Survival, played by Ti')).toBeVisible();
  await checkScreen(page, 'open-run');
  await button(page, 'Watch').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Escape');

  await openCode(page, toTry);
  await button(page, 'Try it').click();
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue(seed);
  await expect(page.getByRole('radio', { name: /^Archer/ })).toBeChecked();
  expect(game.read('games.jsonl')).toBe(filed);
});

test('a run of every game is watched from its code, and a seed is filled in', async ({ game }) => {
  const sample = (name) => join(ROOT, 'e2e', 'released-data', name);
  cpSync(sample('2-rich'), game.dataDir, { recursive: true });
  const filed = [sample('1-rich'), game.dataDir].map((at) => readFileSync(join(at, 'games.jsonl')));
  game.write('games.jsonl', Buffer.concat(filed));
  const page = await game.launch();
  const ask = async (channel, input) =>
    JSON.parse(await page.evaluate(`heroArena.request('${channel}', '${JSON.stringify(input)}')`))
      .value;
  const stored = () => RUN_GAMES.map(({ id }) => game.read(`${id}.json`)).join();
  const before = stored();
  const escapeHome = () =>
    expect(async () => {
      await page.keyboard.press('Escape');
      await expect(button(page, 'Code')).toBeVisible({ timeout: 300 });
    }).toPass({ timeout: 20_000 });

  for (const one of RUN_GAMES) {
    const [ended] = (await ask('runs:history', { game: one.id, start: 0 })).runs;
    const listed = ended ?? (await ask('runs:standing', { game: one.id })).inPlay[0];
    await openCode(page, writeCode({ kind: 'run', game: one, listed }).value);
    await button(page, 'Watch').click();
    await expect(
      one.id === 'cup' ? page.getByText('Semi-final').first() : page.getByRole('slider'),
    ).toBeVisible();
    await escapeHome();
    if (!['campaign', 'winter'].includes(one.id)) continue;

    const setup = { ...listed.run.setup, seed: 'SHARED' };
    await openCode(page, writeCode({ kind: 'seed', game: one, setup }).value);
    await button(page, 'Try it').click();
    await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('SHARED');
    await escapeHome();
  }
  expect(stored()).toBe(before);
  expect(readFileSync(game.path('games.jsonl'))).toEqual(Buffer.concat(filed));
});

test('a roster goes by file to a second data folder, and is fielded there with its figures @long', async ({
  game,
}) => {
  const page = await game.launch();
  await openHeroes(page);
  const figureOn = (place: Locator) => place.locator('.figure path').first().getAttribute('d');
  await page.keyboard.press('r');
  await button(page, 'Five Houses').click();
  await page.getByLabel('Name').fill('Houses');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText('20 heroes');
  const usual = await figureOn(heroRow(page, 'Jade Mantis'));
  await heroRow(page, 'Jade Mantis').dblclick();
  await page.getByRole('dialog').locator('[value=scorpion]').check();
  await button(page, 'Save').click();
  await expect.poll(() => figureOn(heroRow(page, 'Jade Mantis'))).not.toBe(usual);
  const figure = await figureOn(heroRow(page, 'Jade Mantis'));
  await checkScreen(page, 'share-heroes');
  await game.answerFileDialogs(game.path('houses.hero'));
  await button(page, 'Share').click();
  await button(page, 'Save as file').click();
  await expect(page.getByText('Saved as houses.hero.')).toBeVisible();
  await game.quit();

  const friend = new Game();
  try {
    const there = await friend.launch({ player: 'Teo' });
    await friend.answerFileDialogs(game.path('houses.hero'));
    await button(there, 'Code').click();
    await button(there, 'Choose a file…').click();
    await expect(heading(there, 'Houses')).toBeVisible();
    expect(friend.read('shelf/Houses.txt')).toBe('');
    await button(there, 'Add to my rosters').click();
    await expect(there.getByText('Houses is now on your shelf.')).toBeVisible();
    await checkScreen(there, 'open-roster');
    await button(there, 'Continue').click();

    await button(there, 'Arena').click();
    await button(there, 'All rosters').click();
    await button(there, 'Houses').click();
    await button(there, 'Start').click();
    expect(await figureOn(heroCard(there, 'Jade Mantis'))).toBe(figure);
    await lockIn(there, 1, 2, 3);
    await skipToResult(there);
    expect(logLines(friend)).toHaveLength(1);
    expect(friend.errors).toEqual([]);
  } finally {
    await friend.kill();
    rmSync(friend.dataDir, { recursive: true, force: true, maxRetries: 10 });
  }
});
