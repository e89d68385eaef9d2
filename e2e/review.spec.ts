import type { Locator, Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { formatRoster } from '../core/roster/format.ts';
import { formatLogLine } from '../core/history/log-line.ts';
import { STOCK_HEROES, stockTeam } from '../core/testing/arena.ts';
import { FULL_RECORD } from '../core/testing/log-samples.ts';
import { closeRoster } from '../core/testing/solver.ts';
import {
  button,
  heading,
  lockIn,
  logLines,
  skipToResult,
  startArena,
  takeDraftStep,
} from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test, type Game } from './support/game.ts';
import { activate } from './support/keyboard.ts';

const region = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });
const names = (within: Locator): Locator => within.getByRole('listitem').locator('b');
const steps = (page: Page): Locator =>
  page.getByRole('list', { name: 'Graded steps' }).getByRole('listitem');
const results = (page: Page): Locator =>
  page.getByRole('list', { name: 'The result in each environment' }).getByRole('button');

function playInConsole(game: Game, a: string, b: string, ...more: string[]): void {
  expect(game.console('match', '--a', a, '--b', b, '--environment', 'Fire', ...more).status).toBe(
    0,
  );
}

async function reviewFromHistory(game: Game): Promise<Page> {
  await game.launch();
  const page = await game.openHistory();
  await button(page, 'Review').click();
  return page;
}

/** Two players, who share the keyboard, play their secret choices. */
async function playOut(page: Page, a: number[], b: number[]): Promise<string> {
  await lockIn(page, ...a);
  await button(page, 'I am ready').click();
  await lockIn(page, ...b);
  await button(page, 'Fight').click();
  return skipToResult(page);
}

async function startTwoPlayers(page: Page, ...options: string[]): Promise<void> {
  await startArena(page, 'Two players', ...options);
  await page.getByRole('textbox', { name: 'Second player’s name' }).fill('Teo');
  await page.keyboard.press('Enter');
}

test('reviews a match by keyboard, and plays its alternative unlogged', async ({ game }) => {
  const page = await game.launch();
  await startTwoPlayers(page);
  const result = await playOut(page, [1, 2, 8], [4, 6, 10]);
  expect(result).toMatch(/^Teo win/);
  await checkScreen(page, 'review-from-result');
  const log = game.read('Log.txt');

  await page.keyboard.press('v');
  await expect(page.getByRole('radio', { name: 'Ti' })).toBeChecked();
  await expect(region(page, 'In short')).toContainText(
    'Ti lost, and a strong opponent would usually beat this team, for example with',
  );
  await expect(page.getByRole('main')).not.toContainText(/score|mix|tick/i);
  await expect(page.locator('#announcer')).toContainText('Ti’s pick: Blunder.');
  await expect(results(page)).toHaveText([
    /Wood Loss/,
    /Fire Loss/,
    /Earth Loss/,
    /Metal Loss/,
    /Water Loss/,
  ]);
  await expect(region(page, 'This match')).toContainText('No luck in it');
  await expect(region(page, 'The deciding pair')).toContainText('this was the closer one');
  await expect(button(page, 'Play the smallest change')).toBeVisible();
  await checkScreen(page, 'review', page.getByText('Treant Protector'));
  await activate(button(page, 'The numbers'));
  await expect(page.getByRole('dialog')).toContainText('It scores −1 against a strong opponent.');
  await expect(page.getByRole('dialog')).toContainText('With 5 losses, the pick scores −1');
  await expect(page.getByRole('row', { name: /33.33% −1$/ })).toHaveCount(3);
  await checkScreen(page, 'review-numbers');
  await page.keyboard.press('Escape');

  const outcomes = { 'Smallest change': /^(Draw|Ti win)$/, 'Best answer': /^Ti win$/ };
  for (const [title, outcome] of Object.entries(outcomes)) {
    const team = await names(region(page, title)).allTextContents();
    await activate(button(page, `Play the ${title.toLowerCase()}`));
    await expect(page.getByText('What if · not saved')).toBeVisible();
    const [winner, , ...pairs] = (await skipToResult(page)).split('\n');
    expect(winner).toMatch(outcome);
    expect(pairs.map((pair) => pair.split(';')[0])).toEqual(team);
    await checkScreen(page, 'review-alternative');
    await page.keyboard.press('Escape');
  }

  await page.keyboard.press('s');
  await expect(region(page, 'In short')).toContainText('Teo won, but a strong opponent would');
  await expect(region(page, 'A sure win in this match')).toBeVisible();
  await checkScreen(page, 'review-flawless', region(page, 'In short').locator('p'));
  await page.keyboard.press('w');
  expect(await skipToResult(page)).toMatch(/^Ti win/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('5');
  await skipToResult(page);
  await expect(page.getByRole('main')).toContainText('Water environment');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: 'Teo' })).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('The result as text')).toHaveValue(result);
  expect(game.read('Log.txt')).toBe(log);
});

test('grades each step of a Draft, and offers only heroes that were left @long', async ({
  game,
}) => {
  const page = await game.launch();
  await startTwoPlayers(page, 'Draft');
  await expect(heading(page, /bans$/)).toBeVisible();
  for (const number of [1, 8, 5, 2, 9, 4, 3, 7]) await page.keyboard.type(`${number}\n\n`);
  await button(page, 'I am ready').click();
  await playOut(page, [], []);
  await button(page, 'Review').click();

  // The coin decides who took which steps, but not their grades.
  await expect(steps(page)).toHaveCount(9);
  await expect(steps(page).nth(2)).toContainText(/picks Trasex Better: Troll Blunder/);
  await expect(steps(page).last()).toContainText(/Ti lines up .*Best/);
  await expect(steps(page).getByRole('button')).toHaveCount(9);
  const loser = await steps(page).first().locator('span.player').innerText();
  await page.getByRole('radio', { name: loser }).check();
  await expect(button(page, 'Play the best answer')).toBeVisible();
  await checkScreen(page, 'review-draft', page.getByText('Treant Protector'));
  const offered = await names(region(page, 'Best answer')).allTextContents();
  expect(['Trasex', 'Treant Protector', 'Gyrycopter', 'Lanaya', 'Naga Siren']).toEqual(
    expect.arrayContaining(offered),
  );
  await steps(page).first().getByRole('button').focus();
  await expect(page.getByRole('tooltip')).toContainText('Ursa scores +0.18');
  await expect(region(page, 'In short')).toContainText(
    'would punish the pick of Trasex, and go on to pick Troll',
  );
  await page.keyboard.press('n');
  await expect(page.getByRole('row', { name: /^Pick Trasex/ })).toBeVisible();
  await checkScreen(page, 'review-draft-numbers');
  expect(logLines(game)).toHaveLength(1);
});

test('reviews a Draft of Five Houses against the NPC, and plays on from its result @long', async ({
  game,
}) => {
  const page = await game.launch();
  await startArena(page, 'Veteran', 'Draft', 'Five Houses');
  for (const turn of ['Ti bans', 'Ti picks', 'Ti picks', 'Ti picks']) {
    await expect(heading(page, turn)).toBeVisible();
    await takeDraftStep(page);
  }
  await lockIn(page);
  await skipToResult(page);
  await page.keyboard.press('v');
  await expect(steps(page).getByRole('button')).toHaveCount(9, { timeout: 60_000 });
  await checkScreen(page, 'review-five-houses');
  // Rematch's key must not reach through the review.
  await page.keyboard.press('r');
  await page.keyboard.press('Escape');
  await button(page, 'Rematch').click();
  await expect(heading(page, 'Ti bans')).toBeVisible();
  expect(logLines(game)).toHaveLength(1);
});

test('reviews a replay against the heroes of its day, or says that they are gone @long', async ({
  game,
}) => {
  playInConsole(
    game,
    'Sniper;Lanaya;Gondar',
    'Troll;Ursa;Luna',
    '--name-a',
    'Teo',
    '--name-b',
    'Ti',
  );
  game.write('ListHero.txt', formatRoster(closeRoster(5, 'edited')));
  await game.launch();
  const page = await game.openHistory();
  await button(page, 'Replay').click();
  await skipToResult(page);
  await page.keyboard.press('v');
  await expect(page.getByRole('radio', { name: 'Ti' })).toBeChecked();
  await expect(region(page, 'The grade')).toContainText('No pick is safer');
  await checkScreen(page, 'review-best');
  await page.keyboard.press('s');
  await expect(names(page.getByRole('list', { name: 'A safer pick' }))).toHaveText([
    'Troll',
    'Ursa',
    'Luna',
  ]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Replay')).toBeFocused();
  await checkScreen(page, 'review-from-history');

  // An open game would write the folder again.
  await game.quit();
  rmSync(game.path('rosters'), { recursive: true });
  const later = await reviewFromHistory(game);
  await expect(region(later, 'The grade')).toContainText('list of heroes is not on this PC');
  await later.getByRole('radio', { name: 'Teo' }).check();
  await expect(region(later, 'Best answer')).toContainText('from the heroes that fought');
  await checkScreen(later, 'review-no-roster');
});

test('reviews a Draft from another PC, drawn on the clock', async ({ game }) => {
  const teams = {
    a: stockTeam('Ursa', 'Gondar', 'Trasex'),
    b: stockTeam('Lanaya', 'Sniper', 'Gyrycopter'),
  };
  const picks = ['Ursa', 'Lanaya', 'Sniper', 'Gondar', 'Trasex', 'Gyrycopter'];
  const draft = { first: 'a', steps: ['Troll', 'Luna', ...picks] } as const;
  const setup = { teams, environment: 'Wood', limit: 100 } as const;
  const players = { a: 'W'.repeat(40), b: '<img src=x onerror=alert(1)>' };
  game.notePlayersText(players.b);
  game.write(
    'Log.txt',
    formatLogLine({ ...FULL_RECORD, players, setup, draft, rosterHash: 'gone' }),
  );
  const page = await reviewFromHistory(game);
  await expect(region(page, 'The grades')).toContainText('only the secret order can be graded');
  await expect(steps(page).getByRole('button')).toHaveCount(1);
  await expect(region(page, 'The deciding pair')).toContainText('Time ran out in this pair');
  await expect(region(page, 'Smallest change')).toContainText('would have done better');
  await checkScreen(page, 'review-draft-no-roster');
});

test('reviews three heroes with long names and the largest stats', async ({ game }) => {
  const heroes = STOCK_HEROES.slice(0, 3).map((hero, index) => ({
    ...hero,
    name: `${'W'.repeat(39)}${index}`,
    health: 999_999.99,
    attack: hero.attack * 2000,
  }));
  game.write('ListHero.txt', formatRoster(heroes));
  const [first, second, third] = heroes.map(({ name }) => name);
  const players = ['--name-a', 'M'.repeat(40), '--name-b', 'W'.repeat(40)];
  playInConsole(game, `${first};${second};${third}`, `${third};${first};${second}`, ...players);
  const page = await reviewFromHistory(game);
  await expect(button(page, 'Watch it')).toBeVisible();
  await expect(button(page, 'Play the best answer')).toBeVisible();
  await checkScreen(page, 'review-extremes');
});

test('a review among 10,000 heroes can be cancelled, and is labelled approximate @long', async ({
  game,
}) => {
  game.write('ListHero.txt', formatRoster(closeRoster(10_000, 'crowd')));
  playInConsole(
    game,
    'Hero 1;Hero 2;Hero 3',
    'Hero 4;Hero 5;Hero 6',
    '--name-a',
    'Ti',
    '--name-b',
    'Teo',
  );
  const page = await reviewFromHistory(game);
  await expect(results(page)).toHaveCount(5);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Resume')).toBeFocused();
  await checkScreen(page, 'review-stopped');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('progressbar', { name: 'Reviewing' })).toBeVisible();
  await expect(region(page, 'In short')).toContainText('Estimate', { timeout: 60_000 });
  await expect(button(page, 'Play the best answer')).toBeVisible();
  await checkScreen(page, 'review-approximate');
});
