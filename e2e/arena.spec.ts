import type { Page } from '@playwright/test';
import { range } from '../core/shared/lists.ts';
import {
  button,
  heading,
  heroCard,
  lockIn,
  logLines,
  resultText,
  skipToResult,
  startArena,
  teamNames,
  typeNumbers,
} from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { activate, tabTo } from './support/keyboard.ts';

async function pressTimes(page: Page, key: string, times: number): Promise<void> {
  for (let pressed = 0; pressed < times; pressed += 1) await page.keyboard.press(key);
}

async function pauseAfterSteps(page: Page, steps: number): Promise<void> {
  await expect(button(page, 'Step forward')).toBeVisible();
  await page.keyboard.press('Home');
  await pressTimes(page, 'ArrowRight', steps);
}

test('a match against the NPC is picked by mouse, logged once, watched and played again', async ({
  game,
}) => {
  const page = await game.launch();
  await button(page, 'Arena').click();
  await expect(button(page, 'Start')).toBeFocused();
  await checkScreen(page, 'arena-menu');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Choose your three')).toBeVisible();
  await checkScreen(page, 'arena-pick-empty');

  for (const name of ['Troll', 'Treant Protector', 'Trasex', 'Luna'])
    await heroCard(page, name).click();
  await expect(page.getByRole('alert')).toContainText('Your team is full');
  await teamNames(page).nth(1).dragTo(teamNames(page).first());
  await expect(teamNames(page)).toHaveText(['Treant Protector', 'Troll', 'Trasex']);
  await expect(page.getByRole('list', { name: 'Your team' })).toContainText('473 → 543.95');
  await checkScreen(page, 'arena-pick', page.getByText('Treant Protector'));
  await button(page, 'Lock in').click();

  await button(page, 'Pause').click();
  const [line] = logLines(game);
  expect(line).toMatch(
    /^<[\d/]+><Ti><Treant Protector;Wood;700;62;1.5;38\|Troll;.*><NPC><.*limit=1000;/,
  );
  await page.keyboard.press('Home');
  await page.keyboard.press('k');
  await checkScreen(page, 'arena-reveal');
  await pauseAfterSteps(page, 1);
  await expect(page.getByRole('timer')).toHaveText('Tick 0.00');
  await expect(page.getByRole('log')).toContainText('Treant Protector hits for');
  await page.getByRole('slider').click({ position: { x: 250, y: 10 } });
  await button(page, 'Step forward').click();
  await expect(page.getByRole('timer')).toHaveText(/Tick 3\d\d\.\d\d/);
  await checkScreen(page, 'arena-battle', page.locator('.score').getByTitle('Random Pip'));

  await page.getByRole('radio', { name: '8×' }).check();
  await button(page, 'Play').click();
  const text = await resultText(page).inputValue();
  expect(line).toContain(`><${text.split('\n')[0]};`);
  await checkScreen(page, 'arena-result');
  await page
    .getByRole('button', { name: 'Wait 41.8' })
    .or(page.getByRole('button', { name: 'Wait 37.62' }))
    .first()
    .focus();
  await expect(page.getByRole('tooltip')).toContainText(
    /38\s*Base wait.*×1.10\s*Trasex counters it/,
  );
  await expect(resultText(page)).toBeHidden();
  await button(page, 'Copy').click();
  await expect.poll(() => game.clipboard()).toBe(text);
  await expect(resultText(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(resultText(page)).toBeHidden();

  await page.keyboard.press('w');
  await button(page, 'Skip to the end').click();
  await expect(resultText(page)).toHaveValue(text);
  await expect(page.getByRole('main')).toBeFocused();
  expect(logLines(game)).toEqual([line]);
  await page.keyboard.press('n');
  await expect(teamNames(page)).toHaveText(['Treant Protector', 'Troll', 'Trasex']);
  await page.keyboard.press('Enter');
  await skipToResult(page);
  await page.keyboard.press('r');
  expect(await skipToResult(page)).toContain('\nTreant Protector;Wood;');
  expect(logLines(game)).toHaveLength(3);
});

test('the guided first match is played by keyboard alone, and guides only once', async ({
  game,
}) => {
  const page = await game.launch({ intros: true });
  const guide = page.getByRole('note', { name: 'Guide' });
  await activate(button(page, 'Arena'));
  await activate(button(page, 'Start'));
  await expect(guide).toContainText('Pick three heroes');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Pick 3 more heroes first.');

  await page.keyboard.type('11');
  await expect(page.getByRole('tooltip')).toContainText('The list goes from 1 to 10');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('0');
  await checkScreen(page, 'arena-typed-number');
  await page.keyboard.press('Enter');
  await expect(heroCard(page, 'Naga Siren')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await typeNumbers(page, 3);
  await expect(page.locator('#announcer')).toContainText('Gyrycopter fights 3rd.');
  await checkScreen(page, 'arena-guide-pick');
  await tabTo(button(page, 'Move Naga Siren later'));
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(teamNames(page)).toHaveText(['Luna', 'Gyrycopter', 'Naga Siren']);
  await activate(button(page, 'Lock in'));

  await pauseAfterSteps(page, 6);
  await expect(guide).toContainText('what helps and what hurts');
  await checkScreen(page, 'arena-guide-battle');
  await pressTimes(page, 'PageDown', 2);
  await expect(page.locator('#announcer')).toContainText(/Pair \d: .* fell at/);
  await skipToResult(page);
  await expect(page.locator('#announcer')).toContainText(/(wins|Draw)\. .* ticks\./);
  await checkScreen(page, 'arena-guide-result');

  await page.keyboard.press('Escape');
  await activate(button(page, 'Start'));
  await expect(page.getByRole('figure', { name: 'Random Pip' })).toBeVisible();
  await typeNumbers(page, 1);
  await expect(page.getByText('The NPC’s team is secret.')).toBeVisible();
  await expect(guide).toBeHidden();
});

test('the guide can be skipped, and a roster that is too small says what to do', async ({
  game,
}) => {
  game.write('ListHero.txt', 'Ash;Fire;100;10;1;10\nElm;Wood;100;10;1;10\n');
  const page = await game.launch({ intros: true });
  await button(page, 'Arena').click();
  await expect(page.getByRole('alert')).toContainText(
    'needs at least 3 heroes, and your list has 2',
  );
  await expect(button(page, 'Add heroes')).toBeVisible();
  await checkScreen(page, 'arena-too-few');

  await page.getByRole('radio', { name: 'Five Houses' }).check();
  await page.getByRole('radio', { name: 'Master' }).check();
  await page.getByRole('radio', { name: '2 minutes' }).check();
  await page.keyboard.press('Enter');
  await button(page, 'Skip guide').click();
  await expect(page.getByRole('note')).toBeHidden();
  await button(page, 'Random').click();
  await checkScreen(page, 'arena-pick-five-houses');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Skip to the end')).toBeVisible({ timeout: 60_000 });
  expect(logLines(game)[0]).toMatch(/<Master NPC>.*limit=2000;.*level=master/);
  expect(game.read('ListHero.txt')).toBe('Ash;Fire;100;10;1;10\nElm;Wood;100;10;1;10\n');
});

test('10,000 heroes with the longest names and largest stats are searched, picked and shown', async ({
  game,
}) => {
  const nameOf = (number: number): string => `${number} `.padStart(6, '0').padEnd(40, 'Wm');
  const elements = ['Wood', 'Water', 'Water', 'Metal', 'Fire'];
  const lines = range(10_000).map(
    (index) =>
      `${nameOf(index + 1)};${elements[index % 5]};999999.99;999999.99;987654.32;123456.78`,
  );
  game.write('ListHero.txt', lines.join('\n'));
  const page = await game.launch({ player: 'W'.repeat(40) });
  const cards = page.getByRole('group', { name: 'Heroes' }).getByRole('button');
  await startArena(page);
  await expect(cards.first()).toBeVisible();
  expect(await cards.count()).toBeLessThan(50);

  await page.keyboard.press('/');
  await page.keyboard.type('0999');
  await page.getByRole('radio', { name: 'Wood' }).check();
  await expect(cards).toHaveText([/09991/, /09996/]);
  await page.getByRole('radio', { name: 'Earth' }).check();
  await expect(page.getByText('No hero matches')).toBeVisible();
  await checkScreen(page, 'arena-pick-no-match');
  await button(page, 'Show all heroes').click();
  await typeNumbers(page, 9996, 2, 9998);
  await expect(heroCard(page, nameOf(9998))).toBeFocused();
  await checkScreen(page, 'arena-pick-extremes');
  await page.keyboard.press('Enter');

  await pauseAfterSteps(page, 1);
  await checkScreen(page, 'arena-battle-extremes');
  await skipToResult(page);
  await checkScreen(page, 'arena-result-extremes');
});

test('a match is found again after a restart, and replays the same without its heroes', async ({
  game,
}) => {
  let page = await game.launch({ player: null });
  await page.keyboard.type('Ti\n');
  await startArena(page);
  await lockIn(page, 2, 7, 9);
  const text = await skipToResult(page);
  const time = /^<(.*?)>/.exec(game.read('Log.txt'))?.[1] ?? '';
  await game.quit();

  game.write('ListHero.txt', 'Troll;Fire;1;1;1;1\n');
  await game.launch();
  page = await game.openHistory();
  await page.getByRole('textbox', { name: /time/i }).fill(time);
  await page.keyboard.press('Enter');
  await button(page, 'Replay').click();
  expect(await skipToResult(page)).toBe(text);
  expect(logLines(game)).toHaveLength(1);
});
