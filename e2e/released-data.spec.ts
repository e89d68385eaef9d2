import type { Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { button } from './support/arena.ts';
import { expect, ROOT, test } from './support/game.ts';
import { heroRow, openHeroes } from './support/heroes.ts';

/** Every stored file, by its place in the folder. */
function contentsOf(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith('.browser') && !path.includes('.last-good.'));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** Puts the copy that was kept of each migrated file in that file's place. */
function beforeMigrations(contents: Record<string, string>): Record<string, string> {
  const COPY = /^copies[\\/](.+)\.version-1\./;
  const copiesLast = Object.entries(contents).sort(([a], [b]) => +COPY.test(a) - +COPY.test(b));
  return Object.fromEntries(copiesLast.map(([path, text]) => [path.replace(COPY, '$1.'), text]));
}

test('a data folder of format version 1 opens whole, and no file of it is lost', async ({
  game,
}) => {
  const sample = join(ROOT, 'e2e', 'released-data', '1');
  cpSync(sample, game.dataDir, { recursive: true });
  const page = await game.launch();
  const main = page.getByRole('main');
  expect(
    await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds()),
  ).toEqual({ x: 40, y: 30, width: 1200, height: 760 });

  await button(page, 'Switch').click();
  await expect(page.getByRole('listitem')).toHaveText(['Ti', 'Hỏa']);
  await page.keyboard.press('Escape');

  await button(page, 'Settings').click();
  await expect(page.getByRole('radio', { name: '4×' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await page.keyboard.press('Escape');

  await openHeroes(page);
  await expect(page.getByRole('option')).toHaveCount(11);
  await heroRow(page, 'Rồng Lửa').dblclick();
  await expect(page.getByRole('dialog').getByRole('radio', { checked: true }).last()).toHaveValue(
    'scorpion',
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await button(page, 'Restore').click();
  await expect(page.getByRole('dialog')).toContainText('as it last read well, with 10 heroes');
  await page.keyboard.press('Escape');
  await button(page, 'Home').click();

  await button(page, 'Arena').click();
  await button(page, 'Puzzles').click();
  await expect(button(page, 'Puzzle 7, Speed: 2-star solution')).toBeVisible();
  await button(page, 'Arena').click();
  await button(page, 'Home').click();

  await button(page, /^Continue/).click();
  await expect(main).toContainText(/Rowan.*15 \/ 18.*Vampire.*14 \/ 14/s);
  await expect(button(page, 'Strike')).toBeVisible();

  const history = await game.openHistory();
  await expect(history.getByRole('option')).toHaveText([
    /18:28:20.*Veteran Bram/s,
    /18:28:12.*Random Pip/s,
  ]);
  await button(history, 'Review').click();
  await expect(history.getByRole('main')).toContainText('bans Quicksilver');
  await history.keyboard.press('Escape');
  await history.getByRole('tab', { name: 'Duel', exact: true }).click();
  await expect(history.getByRole('tabpanel')).toContainText(
    /Won, 80 of 100 left.*Azazel.*Won, 20 of 100 left.*Lilith/s,
  );
  await history.getByRole('tab', { name: 'Survival', exact: true }).click();
  await expect(history.getByRole('option')).toHaveText([/Fell in the River/]);

  await expect(page.getByRole('complementary', { name: 'Your files' })).toHaveCount(0);
  await game.quit();
  // The history window has noted its own place, after the game's.
  const windows = expect.stringContaining(contentsOf(sample)['windows.json'].slice(0, -3));
  expect(beforeMigrations(contentsOf(game.dataDir))).toEqual({
    ...contentsOf(sample),
    'windows.json': windows,
  });
});

const RICH = join(ROOT, 'e2e', 'released-data', '1-rich');
const EARNED_IN_ARENA = ['First Blood', 'Perfect Win', 'Friendly Victory'];
const EARNED_BY_ALL = [...EARNED_IN_ARENA, 'Into the Ring'];
const EARNED_BY_SOLVERS = [...EARNED_IN_ARENA, 'Eureka', 'Into the Ring'];

/**
 * What the release showed each player of the rich folder. It took Sila, Sıla and SILA for one
 * player, and IRIS and Iris; it kept İpek and ipek apart. Teo only ever challenged.
 */
const PLAYERS = [
  {
    name: 'ipek',
    earned: EARNED_BY_ALL,
    bests: ['Samurai: none', 'Archer: none', 'Paladin: none', 'Daily: none'],
    streak: { best: 1, standing: 1 },
    puzzle: 'unsolved',
  },
  {
    name: 'IRIS',
    earned: [...EARNED_BY_ALL, 'Homecoming'],
    // The daily run was won only on a retry.
    bests: ['Samurai: none', 'Archer: none', 'Paladin: none', 'Daily: none'],
    streak: { best: 2, standing: 2 },
    puzzle: 'unsolved',
  },
  {
    name: 'İpek',
    earned: [...EARNED_BY_SOLVERS, 'Homecoming'],
    // The Samurai won with a typed seed and a hint.
    bests: ['Samurai: none', 'Archer: none', 'Paladin: none', 'Daily: none'],
    streak: { best: 2, standing: 2 },
    puzzle: '2-star solution',
    inPlay: /Archer.*1 day.*1 of 3 prizes/,
  },
  {
    name: 'Sila',
    earned: [
      ...EARNED_BY_SOLVERS,
      'Last One Standing',
      'Homecoming',
      'Swift Return',
      'Daily Bread',
    ],
    bests: ['Samurai: none', 'Archer: none', 'Paladin: 4 days', 'Daily: 6 days'],
    streak: { best: 3, standing: 1 },
    puzzle: 'unsolved',
    inPlay: /Archer.*1 day.*0 of 3 prizes/,
  },
];

async function openTab(history: Page, name: string): Promise<void> {
  await history.getByRole('tab', { name, exact: true }).click();
}

test('each player of a well-used folder of version 1 finds what they left', async ({ game }) => {
  cpSync(RICH, game.dataDir, { recursive: true });
  const page = await game.launch();
  const history = await game.openHistory();

  for (const { name, earned, bests, streak, puzzle, inPlay } of PLAYERS) {
    await test.step(name, async () => {
      await button(page, 'Switch').click();
      await expect(page.getByRole('listitem')).toHaveCount(PLAYERS.length);
      await button(page, name).click();
      await expect(button(page, 'Arena')).toBeVisible();

      await button(page, 'Duel').click();
      await expect(page.getByText(`Best streak ${streak.best}`)).toBeVisible();
      await expect(button(page, `Continue streak of ${streak.standing}`)).toBeVisible();
      await button(page, 'Home').click();
      await button(page, 'Arena').click();
      await button(page, 'Puzzles').click();
      await expect(button(page, `Puzzle 7, Speed: ${puzzle}`)).toBeVisible();
      await button(page, 'Arena').click();
      await button(page, 'Home').click();
      await expect(button(page, 'Switch')).toBeVisible();
      if (inPlay) await expect(button(page, /^Continue/)).toHaveAccessibleDescription(inPlay);
      else await expect(page.getByRole('main')).not.toContainText('of 3 prizes');

      await openTab(history, 'Achievements');
      await expect(history.getByRole('heading', { name, exact: true })).toBeVisible();
      const cards = history.getByRole('listitem').filter({ has: history.getByLabel('Earned') });
      await expect(cards.getByRole('heading')).toHaveText(earned);
      await openTab(history, 'Survival');
      for (const best of bests) await expect(button(history, best)).toBeVisible();
    });
  }

  await button(page, /^Continue/).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cave');
  await expect(button(page, 'Leave')).toBeVisible();
});

test('a well-used folder of version 1 keeps its games, records and settings', async ({ game }) => {
  cpSync(RICH, game.dataDir, { recursive: true });
  const page = await game.launch();

  await button(page, 'Settings').click();
  for (const name of ['8×', 'Reduced', '110%']) {
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  }
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await page.keyboard.press('Escape');
  await openHeroes(page);
  await expect(heroRow(page, 'Troll')).toContainText('600');
  await heroRow(page, 'Troll').dblclick();
  const figure = page.getByRole('dialog').getByRole('radio', { checked: true }).last();
  await expect(figure).toHaveValue('helicopter');

  const history = await game.openHistory();
  const rows = history.getByRole('option');
  await expect(rows.first()).toContainText('2026-12-25 22:21:15');
  await rows.filter({ hasText: 'Veteran Bram' }).click();
  await button(history, 'Review').click();
  await expect(history.getByRole('main')).toContainText('bans Sniper');
  await history.keyboard.press('Escape');

  await openTab(history, 'Duel');
  await expect(rows).toHaveText([
    /22:20:56.*ipek.*Streak 1/s,
    /22:20:10.*İpek.*Streak 2/s,
    /22:19:32.*IRIS.*Streak 2/s,
    /22:19:28.*IRIS.*Streak 2/s,
    /22:16:34.*Sila.*Streak 1/s,
    /22:16:32.*Sila.*Streak 3/s,
  ]);
  await openTab(history, 'Survival');
  await expect(rows).toHaveText([
    /Won in 4 days.*Sila/s,
    /Given up after 1 day.*ipek/s,
    /Won in 7 days.*Hints.*İpek/s,
    /Won in 8 days.*Daily.*IRIS/s,
    /Fell in the River on day 1.*Daily.*IRIS/s,
    /Won in 6 days.*Daily.*Sila/s,
  ]);
  await openTab(history, 'Stats');
  await expect(rows).toHaveText([
    /Master Odo\s*1600\s*1\swin · 0\sdraws · 0\slosses/,
    /Rival Kira\s*1600\s*0\swins · 1\sdraw · 0\slosses/,
    /Veteran Bram\s*1400\s*0\swins · 0\sdraws · 1\sloss/,
    /1\s*İpek\s*1240\s*2\swins · 0\sdraws · 0\slosses/,
    /2\s*Sila\s*1220\s*3\swins · 0\sdraws · 2\slosses/,
    /3\s*IRIS\s*1213\s*1\swin · 1\sdraw · 1\sloss/,
    /4\s*ipek\s*1200\s*1\swin · 0\sdraws · 1\sloss/,
    /5\s*Teo\s*1168\s*0\swins · 0\sdraws · 2\slosses/,
    /Random Pip\s*1000\s*0\swins · 0\sdraws · 1\sloss/,
  ]);
  await expect(page.getByRole('complementary', { name: 'Your files' })).toHaveCount(0);
  await game.quit();

  const { matches, unreadable } = JSON.parse(game.console('history', '--json').stdout);
  expect(matches.map(({ winner }) => winner).join(' ')).toBe('b draw a a a a b a a');
  expect(unreadable).toBe(0);
  for (const name of ['Log.txt', 'games.jsonl', 'ListHero.txt']) {
    expect(game.read(name)).toBe(readFileSync(join(RICH, name), 'utf8'));
  }
  expect(game.console('match', '--name-a', 'İpek', '--name-b', 'ipek').status).toBe(0);
});

test('a data folder with players’ ids and runs of version 2 opens whole', async ({ game }) => {
  const sample = join(ROOT, 'e2e', 'released-data', '2');
  cpSync(sample, game.dataDir, { recursive: true });
  const page = await game.launch();

  await expect(button(page, 'Continue')).toHaveAccessibleDescription(/Archer/);
  await page.getByText('+2').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Archer/,
    /Duel/,
    /Arena series, 1 : 0.*against Sila/s,
  ]);
  await page.keyboard.press('Escape');
  await button(page, 'Arena').click();
  await button(page, 'Puzzles').click();
  await expect(button(page, 'Puzzle 7, Speed: 2-star solution')).toBeVisible();
  await button(page, 'Arena').click();
  await button(page, 'Home').click();
  await openHeroes(page);
  await expect(page.getByRole('option')).toHaveCount(12);
  await heroRow(page, 'Kır').dblclick();
  const figure = page.getByRole('dialog').getByRole('radio', { checked: true }).last();
  await expect(figure).toHaveValue('scorpion');

  const history = await game.openHistory();
  const rows = history.getByRole('option');
  await expect(rows).toHaveText([/Sila/, /Teo/, /Random Pip/]);
  await openTab(history, 'Duel');
  await expect(history.getByRole('tabpanel')).toContainText(/Azazel.*Lilith/s);
  await openTab(history, 'Survival');
  await expect(rows).toHaveText([/Given up after 1 day.*Sıla/s]);
  await openTab(history, 'Stats');
  await expect(rows).toHaveText([
    /Master/,
    /Rival/,
    /Veteran/,
    /Sıla.*3\swins/s,
    /Sila.*1\sloss/s,
    /Teo/,
    /Random Pip/,
  ]);

  await expect(page.getByRole('complementary', { name: 'Your files' })).toHaveCount(0);
  await game.quit();
  const windows = expect.stringContaining(contentsOf(sample)['windows.json'].slice(0, -3));
  expect(contentsOf(game.dataDir)).toEqual({ ...contentsOf(sample), 'windows.json': windows });
});

test('a folder of version 2 with every game, a shelf and changed players opens whole', async ({
  game,
}) => {
  const sample = join(ROOT, 'e2e', 'released-data', '2-rich');
  cpSync(sample, game.dataDir, { recursive: true });
  const page = await game.launch();

  await page.getByText('+3').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /4 players · match 2 is next/,
    /Winter/,
    /Dice Duel.*Merlin/s,
    /Campaign, level 2.*The Drowned Coast · 3 lives/s,
  ]);
  await page.keyboard.press('Escape');
  await button(page, 'Switch').click();
  await expect(page.getByRole('listitem')).toHaveText([/Ti$/, /Teo$/]);
  await page.keyboard.press('Escape');
  await button(page, 'Arena').click();
  await button(page, 'All rosters').click();
  await expect(page.getByRole('dialog')).toContainText('Bugs & beasts?');

  const history = await game.openHistory();
  const rows = history.getByRole('option');
  await expect(rows).toHaveText([/Ti\b/, /Ti\b.*Teo\b/s, /Ti\b.*Teo\b/s]);
  await openTab(history, 'Campaign');
  await expect(rows).toHaveText([/2,088/]);
  await openTab(history, 'Winter');
  await expect(rows).toHaveText([/Given up after 1 day/]);

  await expect(page.getByRole('complementary', { name: 'Your files' })).toHaveCount(0);
  await game.quit();
  expect(contentsOf(game.dataDir)).toEqual({
    ...contentsOf(sample),
    'windows.json': expect.any(String),
  });
});
