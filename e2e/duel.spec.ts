import type { Locator, Page } from '@playwright/test';
import type { Fight } from '../core/games/duel/game.ts';
import { DUEL, fightsOf, type DuelRun } from '../core/games/duel/run.ts';
import { gatherRuns } from '../core/runs/join.ts';
import { exampleDuel } from '../core/testing/duel.ts';
import { filedRuns } from '../core/testing/runs.ts';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test, type Game } from './support/game.ts';
import { activate, tabTo } from './support/keyboard.ts';
import { finish } from '../core/shared/work.ts';

function savedFights(game: Game): Fight[] {
  const lines = game.read('games.jsonl').trim().split('\n');
  const stored = lines.map((line) => (JSON.parse(line) as { data: DuelRun }).data);
  return finish(gatherRuns(stored)).runs.flatMap(fightsOf);
}

const odds = (page: Page): Locator => page.getByRole('group', { name: 'Exact chance to win' });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Pauses the fight that is starting, with this many of its events shown. */
async function pauseAfter(page: Page, events: number): Promise<void> {
  await page.getByRole('slider', { name: 'Position in the fight' }).waitFor();
  await press(page, 'Home', 'ArrowLeft', 'PageUp', ...Array<string>(events).fill('ArrowRight'));
}

test('two fights by keyboard alone, as the saved game tells them @long', async ({ game }) => {
  const page = await game.launch({ intros: true });
  await activate(button(page, 'Duel'));
  await expect(page.getByRole('dialog', { name: 'The Duel' })).toBeVisible();
  await checkScreen(page, 'duel-intro');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, '6');
  await tabTo(page.getByRole('switch', { name: 'Wand' }));
  await press(page, 'Space');
  await expect(odds(page)).toContainText(/Merlin: 97.2%\s*Sylvie: 2.8%/);
  await checkScreen(page, 'duel-setup');

  await tabTo(page.getByRole('switch', { name: 'Rolled damage' }));
  await press(page, 'Space');
  await expect(odds(page)).toContainText('99.07%');
  await expect(page.getByRole('row', { name: /^Dwarf/ })).toContainText('42.6%');
  for (const [name, key] of [
    ['Strength', 'Home'],
    ['Hit points', 'End'],
  ]) {
    await tabTo(page.getByRole('slider', { name }));
    await press(page, key);
  }
  await expect(odds(page)).toContainText(/Merlin: >99.99%\s*Sylvie: <0.01%/);
  await checkScreen(page, 'duel-setup-extreme');
  await activate(button(page, 'Defaults'));

  await tabTo(page.getByRole('textbox', { name: 'Name of the first creature' }));
  await press(page, 'ControlOrMeta+a', 'Backspace', 'Enter');
  await expect(page.getByText('A name cannot be empty.')).toBeVisible();
  expect(game.read('games.jsonl')).toBe('');
  await page.keyboard.type('__proto__');
  await press(page, 'Enter');

  await pauseAfter(page, 0);
  await expect(odds(page)).toContainText('__proto__: 97.2%');
  await press(page, 'ArrowRight');
  await checkScreen(page, 'duel-coin');
  await press(page, 'ArrowRight', 'ArrowRight', 'o');
  await expect(page.getByRole('group', { name: 'Steps' }).getByRole('paragraph')).toHaveCount(4);
  await checkScreen(page, 'duel-odds-text');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await checkScreen(page, 'duel-fight');
  await press(page, 'End');

  const [first] = savedFights(game);
  await expect(page.getByRole('heading', { name: `${first.champion.name} wins` })).toBeVisible();
  await expect(page.getByText('A new best streak')).toBeVisible();
  await press(page, '4', 'Enter');
  await pauseAfter(page, 0);
  await press(page, 'End');

  const [, second] = savedFights(game);
  expect(second.fighters).toMatchObject({ a: first.champion, b: { kind: 'dwarf' } });
  await expect(page.getByText(`Streak ${second.streak}`, { exact: true })).toBeVisible();
  await expect(
    page.getByRole('group', { name: 'The fallen' }).getByRole('paragraph'),
  ).toContainText([second.fallen.title, first.fallen.title]);
  await checkScreen(page, 'duel-stay-on');

  await press(page, 'q');
  await activate(button(page, 'Duel'));
  await expect(page.getByText(`Best streak ${second.streak}`)).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a streak of two survives a kill, and History shows it only once watched', async ({
  game,
}) => {
  const [winner, loser, next] = ['Wm', 'Mw', 'Ww'].map((letters) => letters.repeat(20));
  const begun = exampleDuel({
    seed: 'streak',
    first: { name: winner, kind: 'wizard+wand' },
    actions: [{ name: loser, kind: 'dwarf' }],
  });
  game.write('games.jsonl', filedRuns(DUEL, begun));

  let page = await game.launch();
  await button(page, 'Duel').click();
  await button(page, 'Fight with these two').click();
  await expect(page.getByRole('dialog')).toContainText(`That ends ${winner}’s streak of 1.`);
  await checkScreen(page, 'duel-new-game-ask');
  await button(page, 'Cancel').click();
  await page.getByRole('radio', { name: /^Elf/ }).first().check();
  await page.getByRole('switch', { name: 'Rolled damage' }).click();
  await checkScreen(page, 'duel-setup-saved');
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'Winner stays on' })).toBeVisible();
  expect(savedFights(game)).toHaveLength(1);
  await page.getByRole('radio', { name: /^Demon/ }).check();
  await page.getByRole('textbox', { name: 'Name of the next opponent' }).fill(next);
  await button(page, 'Stay on').click();
  await pauseAfter(page, 0);
  const [, { events }] = savedFights(game);
  await pauseAfter(
    page,
    events.findLastIndex(({ type }) => type === 'missed'),
  );
  await expect(page.getByText('Status Stunned')).toBeVisible();
  await checkScreen(page, 'duel-fight-long-names');

  let history = await game.openHistory();
  await history.getByRole('tab', { name: 'Duel', exact: true }).click();
  await expect(history.getByRole('heading', { name: '1 fight' })).toBeVisible();
  await expect(history.getByText(next)).toBeHidden();
  await game.kill();

  page = await game.launch();
  await button(page, 'Duel').click();
  await expect(page.getByText('Best streak 2')).toBeVisible();
  await button(page, 'Continue streak of 2').click();
  await checkScreen(page, 'duel-stay-on-long-names');

  history = await game.openHistory();
  await history.getByRole('tab', { name: 'Duel', exact: true }).click();
  await expect(button(history, /^2 Ti/)).toBeVisible();
  await button(page, 'Stay on').click();
  await button(page, 'Skip to the end').click();
  await expect(history.getByRole('heading', { name: '3 fights' })).toBeVisible();
  await expect(history.getByText(/^Won, \d+ of 100 left$/)).toHaveCount(3);
  await checkScreen(history, 'duel-history');

  await button(history, /^Watch\sfight 2/).click();
  await button(history, 'Skip to the end').click();
  await expect(history.getByRole('heading', { name: `${winner} wins` })).toBeVisible();
  await checkScreen(history, 'duel-replay');
  await press(history, 'Escape');

  await activate(button(history, 'Replay'));
  await button(history, 'Skip to the end').click();
  await expect(history.getByRole('heading', { level: 1 })).toContainText(next);
  await press(history, 'Escape');
  await expect(button(history, 'Replay')).toBeFocused();
  expect(savedFights(game)).toHaveLength(3);
});
