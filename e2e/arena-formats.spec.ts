import type { Page } from '@playwright/test';
import {
  button,
  heading,
  heroCard,
  lockIn,
  logLines,
  skipToResult,
  startArena,
  takeDraftStep,
  teamNames,
  typeNumbers,
} from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';

async function nameChallenger(page: Page, name: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Second player’s name' }).fill(name);
  await page.keyboard.press('Enter');
}

/** Runs in the page. Whether any box around an element has more than it shows. */
function scrollsWithin(element: Element): boolean {
  for (let box = element.parentElement; box; box = box.parentElement) {
    const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowY);
    if (scrolls && box.scrollHeight > box.clientHeight) return true;
  }
  return false;
}

async function handOver(page: Page): Promise<void> {
  await expect(button(page, 'I am ready')).toBeVisible();
  await page.keyboard.press('Enter');
}

test('two players pick in secret, and Back does not reveal the first team', async ({ game }) => {
  const page = await game.launch();
  await startArena(page, 'Two players');
  await nameChallenger(page, 'ti');
  await expect(page.getByRole('alert')).toContainText('Ti is playing already');
  await checkScreen(page, 'arena-challenger');
  await nameChallenger(page, 'Teo');
  await expect(heading(page, 'Ti, choose your three')).toBeVisible();
  await lockIn(page, 4, 5, 2);

  await expect(heading(page, 'Teo’s turn')).toBeVisible();
  expect(await page.content()).not.toMatch(/Treant|Trasex|Troll/);
  await checkScreen(page, 'arena-hand-over');
  await handOver(page);
  await expect(heading(page, 'Teo, choose your three')).toBeVisible();
  await expect(teamNames(page)).toHaveCount(0);
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  await expect(page.locator('#announcer')).not.toContainText(/Treant|Trasex|Troll/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('Ti’s team will be dropped, unseen.');
  await checkScreen(page, 'arena-leave');
  await button(page, 'Stay').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await lockIn(page, 1, 6, 10);

  await page.getByRole('radio', { name: '5 minutes' }).check();
  expect(await page.content()).not.toMatch(/Sniper|Lanaya|Naga/);
  await checkScreen(page, 'arena-minutes');
  expect(logLines(game)).toEqual([]);
  await page.keyboard.press('Enter');
  expect(await skipToResult(page)).toMatch(/Team Ti - Team Teo\nTreant Protector;.* - Sniper;/);
  expect(logLines(game)).toEqual([expect.stringMatching(/<Ti><Treant.*<Teo><Sniper.*limit=5000;/)]);
});

test('a best of three outlives the window, and ends with the second win @long', async ({
  game,
}) => {
  const stats = (name: string, attack: number): string => `${name};Fire;100;${attack};0;10`;
  const names = ['A', 'B', 'C'];
  const lines = [
    ...names.map((name) => stats(`Strong ${name}`, 50)),
    ...names.map((name) => stats(`Weak ${name}`, 1)),
  ];
  game.write('ListHero.txt', lines.join('\n'));
  let page = await game.launch();
  const [strong, weak] = [
    [1, 2, 3],
    [4, 5, 6],
  ];
  const play = async (a: number[], b: number[]): Promise<string> => {
    await lockIn(page, ...a);
    await handOver(page);
    await lockIn(page, ...b);
    await button(page, 'Fight').click();
    return skipToResult(page);
  };
  await startArena(page, 'Two players', 'Best of 3');
  await nameChallenger(page, 'Teo');

  expect(await play(weak, strong)).toMatch(/^Teo win/);
  await button(page, 'Next match').click();
  expect(await play(strong, strong)).toMatch(/^Draw/);
  await checkScreen(page, 'arena-series-draw');
  await page.keyboard.press('w');
  await button(page, 'Step forward').click();
  await expect(page.getByRole('log')).toContainText(/Ti’s Strong A hits.*Teo’s Strong A hits/s);
  await game.kill();

  page = await game.launch();
  await expect(button(page, 'Continue')).toHaveAccessibleDescription(
    'Arena series, 0 : 1 Best of 3 against Teo',
  );
  await button(page, 'Continue').click();
  await expect(page.getByText('best of 3, 0 : 1')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Your saved series' })).toContainText(
    'Ti 0 : 1 Teo',
  );
  await expect(button(page, 'Continue')).toBeFocused();
  await checkScreen(page, 'arena-menu-series');
  await page.keyboard.press('Enter');
  await expect(page.getByText('best of 3, 0 : 1')).toBeVisible();
  expect(await play(weak, strong)).toMatch(/^Teo win/);
  await expect(page.getByRole('main')).toContainText('Teo wins the series.');
  await checkScreen(page, 'arena-series-won');
  await button(page, 'Rematch').click();
  await expect(page.getByText('best of 3, 0 : 0')).toBeVisible();
  expect(logLines(game)).toHaveLength(3);

  // A finished series is left unasked, even from its replay, and is not offered again.
  await play(strong, weak);
  await button(page, 'Next match').click();
  await play(strong, weak);
  await page.keyboard.press('w');
  await button(page, 'Leave').click();
  await expect(button(page, 'Start')).toBeFocused();
  await expect(button(page, 'Continue')).toBeHidden();
});

test('a Draft against the Master is logged with its steps @long', async ({ game }) => {
  const page = await game.launch();
  await startArena(page, 'Master', 'Draft');
  for (const turn of ['Ti bans', 'Ti picks', 'Ti picks', 'Ti picks']) {
    await expect(heading(page, turn)).toBeVisible({ timeout: 30_000 });
    await takeDraftStep(page);
  }
  await expect(heading(page, 'Order your three')).toBeVisible({ timeout: 30_000 });
  const [first = '', second = '', third = ''] = await teamNames(page).allTextContents();
  await button(page, `Move ${first} later`).click();
  await checkScreen(page, 'arena-draft-order');
  await page.keyboard.press('Enter');

  const fielded = (await skipToResult(page))
    .split('\n')
    .slice(2)
    .map((row) => row.split(';')[0]);
  expect(fielded).toEqual([second, first, third]);
  const [line = ''] = logLines(game);
  expect(line).toContain('level=master');
  expect(new Set(/draft=([^;>]*)/.exec(line)?.[1].split('|')).size).toBe(8);
});

test('two players draft in the open, and order their teams in secret', async ({ game }) => {
  const page = await game.launch();
  await startArena(page, 'Two players', 'Draft');
  await nameChallenger(page, 'Teo');
  await expect(heading(page, /bans$/)).toBeVisible();
  await page.keyboard.type('2\n\n');
  await expect(heroCard(page, 'Troll')).toContainText('Banned');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('This Draft will be lost.');
  await button(page, 'Stay').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.type('2\n');
  await expect(page.locator('#announcer')).toContainText('Troll is already taken.');
  await page.keyboard.type('9\n\n7\n\n4\n\n10\n\n6\n');
  await checkScreen(page, 'arena-draft', page.getByText('Treant Protector'));
  await page.keyboard.type('\n1\n\n3\n\n');

  await expect(page.getByRole('main')).toContainText('the orders are secret. Teo, look away.');
  await handOver(page);
  await expect(heading(page, 'Ti, order your three')).toBeVisible();
  await button(page, /^Move .* later$/)
    .first()
    .click();
  await lockIn(page);
  await handOver(page);
  await expect(page.locator('#announcer')).not.toContainText('The order is');
  await lockIn(page);
  await button(page, 'Fight').click();
  await skipToResult(page);
  expect(logLines(game)[0]).toContain(
    'draft=Troll|Luna|Ursa|Treant Protector|Naga Siren|Lanaya|Sniper|Gyrycopter',
  );
});

test('a Draft shows all of Five Houses at once, and what a hero would do', async ({ game }) => {
  const page = await game.launch();
  await page.setViewportSize({ width: 1280, height: 800 });
  await startArena(page, 'Two players', 'Draft', 'Five Houses');
  await nameChallenger(page, 'Teo');
  const cards = page.getByRole('group', { name: 'Heroes' }).getByRole('button');
  await expect(cards).toHaveCount(20);
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 1 });
  await heroCard(page, 'Kraken').hover();
  expect(await cards.first().evaluate(scrollsWithin)).toBe(false);
  const report = page.getByRole('region', { name: 'What the hero would do' });
  await expect(report.getByRole('img', { name: /Wood feeds Fire/ })).toBeVisible();
  await checkScreen(page, 'arena-draft-five-houses-ban');

  // The last to pick has Ash Djinn and Forge Titan, and faces Kraken, Jade Mantis and Old Tusk.
  for (const number of [2, 3, 20, 6, 16, 1, 12]) await page.keyboard.type(`${number}\n\n`);
  await heroCard(page, 'Granite Warden').hover();
  await expect(report.getByRole('listitem')).toContainText([
    /Fed by Ash Djinn\s+Health ×1.15/,
    /Feeds Forge Titan\s+Health ×1.15/,
    /Against Kraken\s+Wins in every environment/,
    /Against Jade Mantis/,
    /Against Old Tusk/,
  ]);
  await heroCard(page, 'Tide King').focus();
  await expect(heroCard(page, 'Tide King')).toHaveAccessibleDescription(
    /Counters Ash Djinn.*Fed by Forge Titan.*Against Kraken/,
  );
  await checkScreen(page, 'arena-draft-five-houses');
});

test('long names leave a Draft’s title and the series score whole', async ({ game }) => {
  const page = await game.launch({ player: 'W'.repeat(40) });
  const header = page.getByRole('main').locator('> header').locator('> h1, > p');
  await startArena(page, 'Two players', 'Draft', 'Best of 5');
  await nameChallenger(page, 'M'.repeat(40));
  await expect(heading(page, /bans$/)).toBeVisible();
  await checkScreen(page, 'arena-draft-long-names', header);
  for (const number of [1, 2, 3, 4, 5, 6, 7, 8]) await page.keyboard.type(`${number}\n\n`);
  await expect(button(page, 'I am ready')).toBeVisible();
  await checkScreen(page, 'arena-hand-over-long-names', header);
  await handOver(page);
  await checkScreen(page, 'arena-order-long-names', header);
  await lockIn(page);
  await handOver(page);
  await lockIn(page);
  await button(page, 'Fight').click();
  await skipToResult(page);
  await checkScreen(page, 'arena-series-long-names', page.getByText('Draws do not count.'));

  await page.keyboard.press('Escape');
  await button(page, 'Give up').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(button(page, 'Continue')).toBeHidden();
  expect(game.read('series.json')).toContain('"abandoned":true');
});

test('Enter does what the screen shows, in a search and after a click @long', async ({ game }) => {
  const page = await game.launch();
  const search = page.getByRole('textbox', { name: 'Search heroes' });
  await startArena(page, 'Two players', 'Draft', 'Five Houses');
  await nameChallenger(page, 'Player 3');
  await page.getByRole('radio', { name: 'Wood' }).check();
  await page.keyboard.type('20\n');
  const marked = page.getByRole('button', { pressed: true });
  await expect(marked).toContainText('20');
  await expect(marked).toBeFocused();
  await expect(button(page, 'Ban').getByText('Enter')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button').filter({ hasText: 'Banned' })).toContainText('20');
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();

  await page.getByRole('radio', { name: 'Secret pick' }).check();
  await button(page, 'Start').click();
  await nameChallenger(page, 'Player 3');
  await button(page, 'Clear').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Pick 3 more heroes first.');
  await typeNumbers(page, 1, 2, 3);
  await search.fill('17');
  await expect(button(page, 'Lock in').getByText('Enter')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(heroCard(page, '17')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Your team is full');

  await button(page, 'Lock in').click();
  await handOver(page);
  await lockIn(page, 4, 5, 6);
  await button(page, 'Fight').click();
  await button(page, 'Step forward').click();
  await checkScreen(page, 'arena-battle-player-2', page.getByText('Player 3', { exact: true }));
});

test('the Rival answers a team that the player repeats, and an outside edit waits for the next match', async ({
  game,
}) => {
  const team = ['--a', 'Sniper;Lanaya;Gondar', '--name-a', 'Ti'];
  for (const seed of ['1', '2', '3'])
    expect(game.console('match', ...team, '--seed', seed).status).toBe(0);
  const page = await game.launch();
  await startArena(page, 'Rival');
  await expect(heroCard(page, 'Sniper')).toBeVisible();
  game.write('ListHero.txt', 'Sniper;Fire;9000;900;90;1\n');
  await lockIn(page, 1, 6, 8);
  expect(await skipToResult(page)).toMatch(/^Rival NPC win/);
  expect(logLines(game).at(-1)).toContain('<Ti><Sniper;Fire;454;36;2;29|');

  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('your list has 1');
});
