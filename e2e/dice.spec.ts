import type { Locator, Page } from '@playwright/test';
import { fightsOf } from '../core/games/duel/dice/fights.ts';
import { start, type DiceState } from '../core/games/duel/dice/game.ts';
import { npcPlacing } from '../core/games/duel/dice/npc.ts';
import { reviewFight } from '../core/games/duel/dice/review.ts';
import { DICE_DUEL, type DiceShape } from '../core/games/duel/dice/run.ts';
import type { Run } from '../core/runs/run.ts';
import { formatChance } from '../core/shared/numbers.ts';
import { diceSetup, exampleDice, playDiceFight } from '../core/testing/duel.ts';
import { firstSeeded, savedRuns } from '../core/testing/runs.ts';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { caughtUp, expect, test, type Game } from './support/game.ts';

const GREEDY = { a: 'greedy', b: 'greedy' } as const;

const slot = (page: Page, name: string): Locator => button(page, new RegExp(`^${name}: `));
const die = (page: Page, pips: number): Locator => button(page, `Die showing ${pips}`);
const odds = (page: Page): Locator => page.getByRole('group', { name: 'Chance with best play' });
const title = (page: Page): Locator => page.getByRole('heading', { level: 1 });

/** The game in play, or else the last one that was filed. */
function saved(game: Game): Run<DiceShape> {
  const [inPlay] = (JSON.parse(game.read('dice.json')) as { data: Run<DiceShape>[] }).data;
  const filed = game.read('games.jsonl').trim().split('\n').at(-1) ?? '';
  return inPlay ?? (JSON.parse(filed) as { data: Run<DiceShape> }).data;
}

function stateOf(game: Game): DiceState {
  const { setup, actions } = saved(game);
  return fightsOf(setup, actions).slice(-1)[0].latest;
}

async function press(page: Page, ...keys: (string | number)[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(String(key));
}

/** Skips ahead until dice lie before a player, or the fight's screen has gone. */
async function nextChoice(page: Page): Promise<boolean> {
  const dice = page.getByRole('button', { name: /^Die showing/, disabled: false });
  const over = button(page, 'Review');
  await page.getByRole('group', { name: 'The dice' }).or(over).waitFor();
  await expect(async () => {
    await press(page, 'Space');
    await expect(dice.first().or(over)).toBeVisible({ timeout: 150 });
  }).toPass({ intervals: [0] });
  return !(await over.isVisible());
}

async function confirm(page: Page, game: Game): Promise<void> {
  const before = saved(game).actions.length;
  await press(page, 'Enter');
  await expect.poll(() => saved(game).actions.length, { intervals: [20] }).toBeGreaterThan(before);
  await caughtUp(page);
}

/** Types each placing, for the most damage now. */
async function playOut(page: Page, game: Game): Promise<void> {
  while (await nextChoice(page)) {
    const { strike, guard, focus } = npcPlacing(stateOf(game), 'greedy');
    await press(page, strike, guard, focus);
    await confirm(page, game);
  }
}

test('a game against the NPC: placed three ways, hinted, resumed after a kill and reviewed', async ({
  game,
}) => {
  const setup = firstSeeded(
    (seed) => diceSetup(seed, { a: 'dwarf', b: 'elf' }, 'perfect'),
    (one) =>
      start(one).mover === 'a' &&
      start(one).roll?.join() === '5,2,6' &&
      playDiceFight(start(one), { a: 'greedy', b: 'perfect' }).state.winner === 'b',
  );
  game.write('dice.json', savedRuns(DICE_DUEL, exampleDice(setup, [])));
  let page = await game.launch();
  await button(page, 'Continue').click();
  await nextChoice(page);
  await expect(odds(page)).toBeHidden();
  await checkScreen(page, 'dice-roll');

  await die(page, 5).dragTo(slot(page, 'Strike'));
  await expect(slot(page, 'Strike')).toHaveAccessibleName(
    'Strike: 5. Deals 2. Guard blocks 3; leaves 18',
  );
  await die(page, 6).click();
  await slot(page, 'Focus').click();
  await expect(slot(page, 'Guard')).toHaveAccessibleName(/^Guard: 2\./);
  await expect(slot(page, 'Focus')).toHaveAccessibleName(
    'Focus: 6. Focus 6 of 7. 1 more for Double',
  );
  await slot(page, 'Focus').dragTo(slot(page, 'Strike'));
  await expect(slot(page, 'Strike')).toHaveAccessibleName(/^Strike: 6\. Deals 3/);
  await press(page, 'Backspace', 'Enter', 4, 2, 'c');
  await expect(slot(page, 'Strike')).toHaveAccessibleName(/^Strike: 2\. Deals 1/);
  const [opening] = fightsOf(setup, []);
  await expect(odds(page)).toContainText(`One: ${formatChance(reviewFight(opening).curve[1])}`);
  expect(saved(game)).toMatchObject({ actions: [], hints: 0 });

  await press(page, 'h');
  await expect(page.getByRole('dialog')).toContainText('can no longer set a best streak');
  await checkScreen(page, 'dice-hint-ask');
  await button(page, 'Show the best move').click();
  const best = npcPlacing(opening.latest, 'perfect');
  await expect(page.getByRole('main')).toContainText(
    `Best play: Strike ${best.strike}, Guard ${best.guard}`,
  );
  await checkScreen(page, 'dice-hint');
  await press(page, 'h', 6, 5, 2);
  await confirm(page, game);
  await nextChoice(page);
  expect(saved(game).hints).toBe(1);

  const { roll, gauges } = stateOf(game);
  await game.kill();
  page = await game.launch();
  await button(page, 'Duel').click();
  await page.getByRole('radio', { name: 'Dice Duel' }).check();
  await expect(button(page, 'Continue fight 1')).toBeVisible();
  await checkScreen(page, 'dice-setup-saved');
  await button(page, 'Continue fight 1').click();
  await expect(die(page, roll?.[0] ?? 0).first()).toBeEnabled();
  await expect(page.getByText(`${gauges.a.hitPoints} / 20`).first()).toBeVisible();
  await playOut(page, game);

  await expect(title(page)).toHaveText('Game over');
  await expect(page.getByRole('heading', { name: 'Two wins' })).toBeVisible();
  await expect(page.getByText('= 0%')).toBeVisible();
  await checkScreen(page, 'dice-lost');

  await press(page, 'v');
  const { turns } = reviewFight(fightsOf(setup, saved(game).actions)[0]);
  await expect(page.getByRole('option')).toContainText(turns.map(({ grade }) => grade));
  const worst = turns.toSorted((one, other) => other.lost - one.lost)[0];
  await expect(
    page.getByRole('heading', { name: `Turn ${worst.turn}: One’s choices` }),
  ).toBeVisible();
  await expect(page.getByRole('listitem')).toContainText(
    worst.options.map(({ chance }) => formatChance(chance)),
  );
  await expect(page.getByRole('definition').filter({ hasText: '47.52%' })).toBeVisible();
  await checkScreen(page, 'dice-review');
  await press(page, 's');
  await expect(page.getByRole('region', { name: 'In short' })).toContainText(
    'won, with the best move on every turn.',
  );
});

test('a hint that comes late leaves the dice as they were placed meanwhile', async ({ game }) => {
  const setup = firstSeeded(
    (seed) => diceSetup(seed, { a: 'dwarf', b: 'elf' }, 'perfect'),
    (one) => start(one).mover === 'a' && start(one).roll?.join() === '5,2,6',
  );
  game.write('dice.json', savedRuns(DICE_DUEL, { ...exampleDice(setup, []), hints: 1 }));
  const page = await game.launch();
  await button(page, 'Continue').click();
  await nextChoice(page);
  const best = npcPlacing(start(setup), 'perfect');
  // In one task, so that the solver cannot answer in between.
  await page.evaluate(
    (keys) => keys.map((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))),
    ['h', `${best.guard}`, `${best.strike}`],
  );
  await expect(page.getByRole('main')).toContainText(`Best play: Strike ${best.strike}`);
  await expect(slot(page, 'Strike')).toHaveAccessibleName(new RegExp(`^Strike: ${best.guard}\\.`));
});

test('a win sets a best, stays on rested, and is listed and replayed once ended @long', async ({
  game,
}) => {
  const names = ['Wm', 'Mw'].map((letters) => letters.repeat(20));
  const run = firstSeeded(
    (seed) => {
      const setup = diceSetup(seed, { a: 'demon', b: 'wizard+wand' }, 'greedy');
      const named = {
        ...setup,
        first: { ...setup.first, name: names[0] },
        opponent: { ...setup.opponent, name: names[1] },
      };
      const { state, actions } = playDiceFight(start(named), GREEDY);
      return { state, run: exampleDice(named, actions.slice(0, -1)) };
    },
    ({ state }) =>
      state.winner === 'a' && state.gauges.a.hitPoints === 4 && state.gauges.a.focus === 0,
  ).run;
  game.write('dice.json', savedRuns(DICE_DUEL, run));
  const page = await game.launch();
  await button(page, 'Continue').click();
  await nextChoice(page);
  const { strike, guard } = npcPlacing(stateOf(game), 'greedy');
  await press(page, strike, guard, 'c');
  await expect(slot(page, 'Strike')).toHaveAccessibleName(/Destroys the enemy/);
  await expect(odds(page)).toContainText('100%');
  await checkScreen(page, 'dice-last-blow');
  await confirm(page, game);
  await nextChoice(page);

  await expect(page.getByText('A new best streak')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Beginner’s Luck');
  await expect(page.getByText('It enters the next fight with 14.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^Wizard 21.94% to beat it/ })).toBeVisible();
  await checkScreen(page, 'dice-stay-on');
  await page.getByRole('radio', { name: /^Elf/ }).check();
  await button(page, 'Stay on').click();
  await expect(page.getByText('14 / 20')).toBeVisible();
  await press(page, 'Escape');
  await expect(page.getByRole('radio', { name: /^Brawler NPC .* Best 1/ })).toBeChecked();

  await button(page, 'Fight with these two').click();
  await expect(page.getByRole('dialog')).toContainText('That gives up fight 2');
  await page.getByRole('dialog').getByRole('button', { name: 'Start a new game' }).click();
  await expect(title(page)).toHaveText('Brokk the Dwarf against Sylvie the Elf');

  const history = await game.openHistory();
  await history.getByRole('tab', { name: 'Dice Duel' }).click();
  await expect(button(history, '1 Ti Brawler NPC')).toBeVisible();
  await expect(history.getByText('Won, 4 of 20 left')).toBeVisible();
  await expect(history.getByText('Unfinished')).toHaveCount(2);
  await checkScreen(history, 'dice-history');
  await button(history, 'Watch fight 1').click();
  await button(history, 'Pause').click();
  await press(history, ...Array<string>(11).fill('ArrowRight'));
  await checkScreen(history, 'dice-replay');
  await button(history, 'Skip to the end').click();
  await expect(history.getByRole('heading', { name: `${names[0]} wins` })).toBeVisible();
  await press(history, 'Escape');
  await button(history, 'Review fight 1').click();
  await expect(history.getByText('= 100%')).toBeVisible();
  await checkScreen(history, 'dice-review-long-names');
});

test('two players by keyboard alone, and their winner retires @long', async ({ game }) => {
  const page = await game.launch({ intros: true });
  await button(page, 'Rules').click();
  await page.getByRole('tab', { name: 'Dice Duel' }).click();
  await expect(page.getByText('At Focus 16, hellfire adds 10')).toBeVisible();
  await checkScreen(page, 'dice-rules');
  await press(page, 'Escape');
  await button(page, 'Duel').click();
  await button(page, 'Begin').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'v');
  await expect(page.getByRole('dialog', { name: 'The Dice Duel' })).toBeVisible();
  await checkScreen(page, 'dice-intro');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 2, 7);
  await expect(odds(page)).toContainText('52.48%');
  await checkScreen(page, 'dice-setup');

  await press(page, 'o', 'o');
  await checkScreen(page, 'dice-setup-second');
  await press(page, 'Enter');
  const name = page.getByRole('textbox', { name: 'Second player’s name' });
  await name.fill('TI');
  await press(page, 'Enter');
  await expect(page.getByText('Ti is playing already.')).toBeVisible();
  await checkScreen(page, 'dice-setup-two');
  await name.fill('Teo');
  await press(page, 'Enter');
  await nextChoice(page);
  const opener = stateOf(game).mover === 'a' ? 'Ti' : 'Teo';
  await expect(page.getByText(`${opener}: put one die on each slot.`)).toBeVisible();
  await playOut(page, game);

  const { setup, winner, names } = stateOf(game);
  expect(saved(game).actions).toEqual(playDiceFight(start(setup), GREEDY).actions);
  await expect(page.getByRole('heading', { name: `${names[winner ?? 'a']} wins` })).toBeVisible();
  await press(page, 'e');
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click();
  await expect(title(page)).toHaveText('Game over');
  expect(stateOf(game).outcome).toBe(winner === 'a' ? 'won' : 'lost');
  await press(page, 'v', 's');
  await expect(page.getByRole('radio', { name: 'Teo' })).toBeChecked();
  await expect(page.getByText(winner === 'b' ? '= 100%' : '= 0%')).toBeVisible();
});
