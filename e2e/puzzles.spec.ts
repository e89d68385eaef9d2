import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { teamsOf } from '../core/battle/team.ts';
import { dailyRecipe } from '../core/games/arena/puzzles/daily.ts';
import { endlessPuzzle } from '../core/games/arena/puzzles/endless.ts';
import { generatePuzzle } from '../core/games/arena/puzzles/puzzle.ts';
import { bundledHeroes } from '../core/roster/bundled.ts';
import { dayBefore, formatDay } from '../core/shared/time.ts';
import { button, heading, heroCard, skipToResult, teamNames } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { setDay } from './support/clock.ts';
import { expect, ROOT, test } from './support/game.ts';
import { activate } from './support/keyboard.ts';

const FIVE_HOUSES = bundledHeroes(readFileSync(join(ROOT, 'resources', 'FiveHouses.txt'), 'utf8'));

const rung = (page: Page, number: number) => button(page, new RegExp(`^Puzzle ${number},`));

function solutionOn(day: string): string[] {
  return generatePuzzle(FIVE_HOUSES, dailyRecipe(day)).solutions[0].map(({ name }) => name);
}

async function openPuzzles(page: Page): Promise<void> {
  await activate(button(page, 'Arena'));
  await expect(button(page, 'Puzzles')).toBeVisible();
  await page.keyboard.press('p');
  await expect(heading(page, 'The ladder')).toBeVisible();
}

async function tryTeam(page: Page, numbers: string): Promise<void> {
  await expect(button(page, 'Try it')).toBeVisible();
  await page.keyboard.type(`c${numbers}\n`);
  await expect(page.getByRole('dialog')).toBeVisible();
}

async function leavePuzzle(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Escape');
}

test('a miss is explained, watched and mended by keyboard, and progress is one player’s @long', async ({
  game,
}) => {
  // The player's own list has no part in a puzzle.
  game.write('ListHero.txt', 'Luna;Wood;1;1;1;99\n');
  let page = await game.launch();
  await openPuzzles(page);
  await expect(rung(page, 1)).toBeFocused();
  await activate(rung(page, 7));
  await expect(page.getByText('Puzzle 7 of 30 · Easy · 1 of 6 teams solves it')).toBeVisible();
  await page.keyboard.type('1\n');
  await expect(page.getByRole('alert')).toHaveText('Pick 2 more heroes first.');
  await checkScreen(page, 'puzzle');

  await tryTeam(page, '321');
  const verdict = page.getByRole('dialog');
  await expect(verdict).toHaveAccessibleName(/^Not yet: \d of 5 won/);
  await expect(verdict.getByRole('radio', { checked: true })).toHaveAccessibleName('Wood: Draw');
  await expect(verdict.getByRole('listitem').nth(2)).toContainText(/Ursa.*Out of time.*Lanaya/s);
  await checkScreen(page, 'puzzle-miss');
  await page.keyboard.press('ArrowRight');
  await expect(verdict.getByRole('radio', { name: 'Fire: Win' })).toBeChecked();
  await page.keyboard.press('w');
  expect(await skipToResult(page)).toContain('Ti win');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'The enemy' })).toContainText('Pair won in 0 of 5');

  // A second look at the same team is no second miss.
  await tryTeam(page, '321');
  await page.keyboard.press('Escape');
  await expect(verdict).toBeHidden();
  await page.keyboard.press('h');
  await expect(page.getByRole('list', { name: 'Hints' })).toContainText('Treant Protector');
  await checkScreen(page, 'puzzle-hint');
  await tryTeam(page, '213');
  await expect(verdict).toHaveAccessibleName('Solved!');
  await expect(verdict).toContainText('If all were equally fast, it would win in');
  await expect(verdict).toContainText('After 1 miss and 1 hint');
  await expect(verdict.getByRole('progressbar', { name: 'Speed' })).toHaveAttribute(
    'aria-valuetext',
    '1 of 3 solved',
  );
  await checkScreen(page, 'puzzle-solved');
  await page.keyboard.press('v');
  await expect(verdict).toHaveAccessibleName('Why it wins');
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Puzzle 8 of 30')).toBeVisible();
  await expect(teamNames(page)).toHaveCount(0);
  expect(game.read('Log.txt')).toBe('');
  await game.kill();

  page = await game.launch();
  await openPuzzles(page);
  await expect(rung(page, 7)).toHaveAccessibleName('Puzzle 7, Speed: 2-star solution');
  await expect(page.getByText('1 of 30 solved')).toBeVisible();
  await checkScreen(page, 'puzzles');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Puzzles')).toHaveAccessibleDescription(/^1 of 30 solved/);
  await checkScreen(page, 'arena-menu-progress');
  await button(page, 'Home').click();
  await button(page, 'Switch').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('__proto__');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Arena')).toBeVisible();
  await openPuzzles(page);
  await expect(rung(page, 7)).toHaveAccessibleName('Puzzle 7, Speed: unsolved');
});

test('the longest lesson and the largest pool fit, with every hint', async ({ game }) => {
  const page = await game.launch();
  await openPuzzles(page);
  for (const number of [24, 30]) {
    await rung(page, number).click();
    await expect(button(page, 'Try it')).toBeVisible();
    await page.keyboard.type('135');
    await checkScreen(page, `puzzle-${number}`);
    await page.keyboard.type('hhhh2');
    await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toHaveCount(3);
    await checkScreen(page, `puzzle-${number}-hints`);
    await page.keyboard.press('Escape');
  }
});

test('Home opens the daily puzzle, and shows its streak', async ({ game }) => {
  // A time zone in which it is about noon, so that the day cannot end during the test.
  const hoursAhead = 12 - new Date().getUTCHours();
  const TZ = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
  const today = formatDay({ epochMs: Date.now(), offset: hoursAhead * 60 });
  const data = [4, 2, 1]
    .map((back) => dayBefore(today, back))
    .map((day) => ({
      player: 'Ti',
      puzzle: `daily-${day}`,
      misses: 0,
      hints: 0,
      solved: { day, team: solutionOn(day) },
    }));
  game.write('puzzles.json', JSON.stringify({ version: 1, data }));

  const page = await game.launch({ env: { TZ } });
  const tile = button(page, 'Play the daily puzzle');
  await expect(tile).toHaveAccessibleDescription('Keep your 2-day streak');
  await activate(tile);
  for (const name of solutionOn(today)) await heroCard(page, name).click();
  await checkScreen(page, 'puzzle-daily');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('3-day streak');
  await expect(page.getByRole('dialog').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await checkScreen(page, 'puzzle-daily-solved');
  await leavePuzzle(page);
  await expect(tile).toHaveAccessibleDescription('Solved · 3-day streak');
  await checkScreen(page, 'home-streak');

  await openPuzzles(page);
  const week = page.getByRole('list', { name: 'The last 7 days' }).getByRole('listitem');
  await expect(week.filter({ hasText: ': solved' })).toHaveCount(4);
  await checkScreen(page, 'puzzles-streak');
});

test('a daily puzzle counts past midnight, and the calendar opens a missed one @long', async ({
  game,
}) => {
  const page = await game.launch();
  await setDay(game, '2021-06-14');
  await openPuzzles(page);
  await expect(heading(page, 'Daily puzzle, Monday 14 June')).toBeVisible();
  await page.keyboard.press('d');
  for (const name of solutionOn('2021-06-14')) await heroCard(page, name).click();

  await setDay(game, '2021-06-15');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('1-day streak');
  await expect(button(page, 'Today’s puzzle')).toBeFocused();
  await leavePuzzle(page);
  await expect(heading(page, 'Daily puzzle, Tuesday 15 June')).toBeVisible();
  await expect(page.getByText('1-day streak')).toBeVisible();

  // The screen follows by itself, with no press.
  await setDay(game, '2021-06-16');
  await expect(heading(page, 'Daily puzzle, Wednesday 16 June')).toBeVisible();
  await expect(page.getByText('No streak yet')).toBeVisible();
  await page.keyboard.press('d');
  await expect(page.getByText('Wednesday 16 June ·')).toBeVisible();

  await page.keyboard.press('Escape');
  await activate(button(page, 'Calendar'));
  await expect(button(page, 'Thursday 17 June: not open yet')).toBeDisabled();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Wednesday 16 June: unsolved')).toBeFocused();
  await page.keyboard.press('PageUp');
  await expect(button(page, 'Sunday 16 May: unsolved')).toBeFocused();
  await checkScreen(page, 'puzzle-calendar-six-weeks');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  for (const name of solutionOn('2021-06-15')) await heroCard(page, name).click();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Solved late')).toBeVisible();
  await checkScreen(page, 'puzzle-late');
  await leavePuzzle(page);
  await expect(button(page, 'Tuesday 15 June: solved late')).toBeFocused();
  await expect(button(page, 'Monday 14 June: solved')).toBeVisible();
  await expect(page.getByText('No streak yet')).toBeVisible();
  await checkScreen(page, 'puzzle-calendar');
});

test('an endless puzzle moves the rating, and quitting saves no point of it @long', async ({
  game,
}) => {
  const id = 'endless-4-3-0123456789ab';
  const { pool, solutions } = endlessPuzzle(FIVE_HOUSES, id);
  const [right, wrong] = [
    solutions[0],
    teamsOf(pool).find((team) => !solutions.some((one) => isDeepStrictEqual(one, team))),
  ];
  const numbersOf = (team) => team.map((hero) => pool.indexOf(hero) + 1).join('');
  const dealt = { player: 'Ti', puzzle: id, turn: 1, misses: 0, hints: 0, solved: null };
  game.write('puzzles.json', JSON.stringify({ version: 1, data: [dealt] }));

  let page = await game.launch();
  await openPuzzles(page);
  await page.keyboard.press('e');
  await expect(page.getByText('adds 32 points. A miss or a hint costs 11.')).toBeVisible();
  await checkScreen(page, 'puzzle-endless');
  await tryTeam(page, numbersOf(wrong));
  await expect(page.getByRole('dialog')).toContainText('Rating 1189 −11');
  await checkScreen(page, 'puzzle-endless-miss');
  await game.kill();

  page = await game.launch();
  await expect(button(page, 'Continue')).toHaveAccessibleDescription(/^Endless puzzle/);
  await activate(button(page, 'Continue'));
  await expect(button(page, 'Rating 1189 −11')).toBeVisible();
  await tryTeam(page, numbersOf(right));
  await expect(heading(page, 'Puzzle rating: 1210')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Eureka' })).toBeVisible();
  await checkScreen(page, 'puzzle-endless-solved');
  await page.keyboard.press('r');
  await expect(page.getByRole('definition')).toHaveText(['1200', '−11', '+21', '1210']);
  await checkScreen(page, 'puzzle-rating');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await activate(page.getByRole('dialog').getByRole('button', { name: 'Next puzzle' }));

  await activate(button(page, 'Give up'));
  const asking = page.getByRole('dialog', { name: 'Give up this puzzle?' });
  const cost = Number(/falls by (\d+)/.exec(await asking.innerText())?.[1]);
  await activate(asking.getByRole('button', { name: 'Give up' }));
  const shown = page.getByRole('dialog', { name: 'A solution' });
  await expect(shown).toContainText(`Rating ${1210 - cost} −${cost}`);
  await expect(shown.getByRole('button', { name: 'Next puzzle' })).toBeFocused();
  await checkScreen(page, 'puzzle-given-up');
});

test('a held key takes one hero or one hint, and leaves the verdict open', async ({ game }) => {
  const page = await game.launch();
  await openPuzzles(page);
  await activate(rung(page, 7));
  await expect(button(page, 'Try it')).toBeVisible();
  for (const key of '332211hh') await page.keyboard.down(key);
  await expect(teamNames(page)).toHaveCount(3);
  await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toHaveCount(1);
  await page.keyboard.down('Enter');
  await expect(button(page, 'Try again')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Fire: Win' })).toBeChecked();
});

test('a miss costs once, Enter after Hint tries the team, and a replay tells its own slips', async ({
  game,
}) => {
  const page = await game.launch();
  const verdict = page.getByRole('dialog');
  const reopen = async (): Promise<void> => {
    await leavePuzzle(page);
    await rung(page, 7).click();
  };
  await openPuzzles(page);
  await rung(page, 7).click();
  await tryTeam(page, '321');
  await reopen();
  await tryTeam(page, '321');
  await reopen();
  await tryTeam(page, '213');
  await expect(verdict).toContainText('After 1 miss and 0 hints');

  await reopen();
  await tryTeam(page, '321');
  await page.keyboard.press('Escape');
  await expect(verdict).toBeHidden();
  await page.keyboard.type('hc213');
  await button(page, 'Hint').click();
  await page.keyboard.press('Enter');
  await expect(verdict).toContainText('After 1 miss and 2 hints');
  await expect(verdict).toContainText('Your first solution keeps its stars');
  await checkScreen(page, 'puzzle-replayed');
});
