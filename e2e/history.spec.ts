import type { Locator, Page } from '@playwright/test';
import { appendFileSync } from 'node:fs';
import { bySlot } from '../core/battle/hero.ts';
import { formatLogLine } from '../core/history/log-line.ts';
import { BARE_LINE, FULL_LINE, FULL_RECORD, sampleLog } from '../core/testing/log-samples.ts';
import { lockIn, logLines, skipToResult, startArena } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { activate, tabTo } from './support/keyboard.ts';

const rows = (page: Page): Locator => page.getByRole('option');
const chosenRow = (page: Page): Locator => page.getByRole('option', { selected: true });
const detail = (page: Page): Locator => page.getByRole('region', { name: 'The match in full' });
const field = (page: Page, name: string): Locator => page.getByRole('textbox', { name });
const button = (page: Page, name: string): Locator => page.getByRole('button', { name });

test('finds, replays and exports matches by keyboard alone', async ({ game }) => {
  game.write(
    'Log.txt',
    `\uFEFF${[BARE_LINE, FULL_LINE, '', 'June', ...sampleLog(2000)].join('\r\n')}`,
  );
  await game.launch();
  const page = await game.openHistory();
  const list = page.getByRole('listbox', { name: 'Matches' });
  await expect(page.getByText('2,002 matches')).toBeVisible();
  await expect(chosenRow(page)).toContainText('2021-09-05 21:05:09');
  await expect(button(page, 'Replay')).toBeVisible();
  expect(await rows(page).count()).toBeLessThan(30);
  await checkScreen(page, 'history-arena');

  await page.keyboard.press('ArrowDown');
  await expect(list).toBeFocused();
  await expect(chosenRow(page)).toHaveAttribute('aria-posinset', '2');
  await page.keyboard.press('End');
  await expect(chosenRow(page)).toContainText('2021-06-14 09:05:00');
  await expect(detail(page)).toContainText('No replay. Its line holds only the names');
  await checkScreen(page, 'history-bare-line');

  await page.keyboard.press('/');
  await page.keyboard.type('13:06:00 14/6/2021');
  await expect(page.getByText('No match at that time')).toBeVisible();
  await checkScreen(page, 'history-nearest');
  await activate(button(page, 'Go to 2021-06-14 13:05:09'));
  await expect(rows(page)).toHaveCount(1);
  await expect(detail(page)).toContainText('2 survivors to 1, after 745.95 ticks.');

  await activate(list);
  expect(await skipToResult(page)).toContain('Treant Protector;Wood;389.5;62;1.5;41.8');
  await page.keyboard.press('Escape');
  await expect(list).toBeFocused();

  await game.answerFileDialogs(game.path('found.csv'));
  await activate(button(page, 'Export CSV'));
  await expect(page.getByText('Exported 1 match to found.csv.')).toBeVisible();
  expect(game.read('found.csv')).toContain(
    '\r\n2021-06-14 13:05:09,UTC+07:00,Ti,Treant Protector,',
  );

  await activate(button(page, '1 unreadable line'));
  await expect(page.getByRole('dialog')).toContainText('Line 4');
  await checkScreen(page, 'history-unreadable');
  await page.keyboard.press('Escape');
  await expect(button(page, '1 unreadable line')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByText('2,002 matches')).toBeVisible();

  await tabTo(page.getByRole('tab', { name: 'Arena' }));
  await page.keyboard.press('End');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Five Skies' }).getByLabel('Earned'),
  ).toBeVisible();
  await checkScreen(page, 'history-achievements');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('img', { name: /^Rating over time/ })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Ti', exact: true })).toBeVisible();
  await checkScreen(page, 'history-stats', page.getByText(/\d\sdraws · /));
  const heroTable = page.getByRole('group', { name: 'Win rate of each hero' });
  const own = await heroTable.innerText();
  await expect(page.getByRole('radio', { name: 'Own' })).toBeChecked();
  await page.getByRole('radio', { name: 'All', exact: true }).check();
  await expect(heroTable).not.toHaveText(own, { useInnerText: true });
  await activate(button(page, 'As table'));
  await expect(page.getByRole('row', { name: /^2021-06-14 09:05:00/ })).toContainText('1208');
  await checkScreen(page, 'history-stats-table');
});

test('lists a match once it has been watched, and follows other programs @long', async ({
  game,
}) => {
  const arena = await game.launch();
  const page = await game.openHistory();
  await expect(page.getByText('No matches yet')).toBeVisible();
  await checkScreen(page, 'history-empty');

  await startArena(arena);
  await lockIn(arena, 2, 7, 9);
  await arena.getByRole('button', { name: 'Pause' }).click();
  expect(logLines(game)).toHaveLength(1);
  appendFileSync(game.path('Log.txt'), `${BARE_LINE}\n`);
  await expect(rows(page)).toHaveText([/2021-06-14 09:05:00/]);
  await skipToResult(arena);
  await expect(rows(page)).toHaveCount(2);

  await arena.getByRole('button', { name: 'Rematch' }).click();
  await expect.poll(() => logLines(game)).toHaveLength(3);
  await arena.reload();
  await expect(rows(page)).toHaveCount(3);

  await rows(page).last().click();
  expect(game.console('match', '--name-a', 'Teo', '--a', 'Troll;Ursa;Luna').status).toBe(0);
  await expect(rows(page)).toHaveCount(4);
  await expect(chosenRow(page)).toContainText('2021-06-14 09:05:00');

  await field(page, 'Player').fill('teo');
  await expect(rows(page)).toHaveText([/Teo/]);
  await field(page, 'Hero').fill('Sniper');
  await expect(page.getByText('No such match')).toBeVisible();
  await checkScreen(page, 'history-filtered-out');
  await field(page, 'Player').fill('');
  await page.getByRole('radio', { name: 'Lost' }).check();
  await expect(rows(page).last()).toContainText('2021-06-14 09:05:00');
  await button(page, 'Close').focus();
  await page.keyboard.press('Escape');

  game.write('Log.txt', `${FULL_LINE}\n`);
  await expect(page.getByText('The 4 lines that it lacked are added back.')).toBeVisible();
  await expect(rows(page)).toHaveCount(5);
  await rows(page).filter({ hasText: '2021-06-14 13:05:09' }).click();
  await expect(detail(page)).toContainText('Naga Siren');
});

test('ends up with the newest match on top of a long log that was joined', async ({ game }) => {
  const lines = sampleLog(4000);
  game.write('Log.txt', `${[...lines.slice(2000), ...lines.slice(0, 2000)].join('\n')}\n`);
  await game.launch();
  const page = await game.openHistory();
  await expect(page.getByText('4,000 matches')).toBeVisible();
  await expect(chosenRow(page)).toContainText('2021-11-28 05:05:09');
  await expect(detail(page)).toContainText('2021-11-28 05:05:09');
});

test('shows odd names and the largest figures as they are', async ({ game }) => {
  const players = { a: '<img src=x onerror=alert(1)>', b: 'W'.repeat(40) };
  const figures = { health: 1_000_000, attack: 999_999.99, defense: 987_654.32, speed: 999_999.99 };
  const names = ['__proto__', '=1+1', 'M'.repeat(40)] as const;
  const team = bySlot((slot) => ({
    ...FULL_RECORD.setup.teams.a[slot],
    ...figures,
    name: names[slot],
  }));
  const setup = { ...FULL_RECORD.setup, teams: { a: FULL_RECORD.setup.teams.b, b: team } };
  game.write('Log.txt', formatLogLine({ ...FULL_RECORD, players, setup }));
  // The log escapes this name, so the screen check would not know it for the player's own text.
  game.write('names.txt', players.a);
  await game.launch();
  const page = await game.openHistory();
  await expect(chosenRow(page)).toContainText(players.a);
  await expect(detail(page)).toContainText('__proto__');
  await checkScreen(page, 'history-extremes');
  await page.getByRole('tab', { name: 'Stats' }).click();
  await expect(page.getByRole('rowheader', { name: '__proto__' })).toBeVisible();
  await checkScreen(page, 'history-stats-extremes');

  const closed = page.waitForEvent('close');
  // The window may be gone before Playwright hears that the key went down.
  await Promise.allSettled([page.keyboard.down('Escape')]);
  await closed;
});
