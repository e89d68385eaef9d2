import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { DRAFT_STEPS } from '../core/games/arena/draft.ts';
import { NPC_NAMES } from '../core/games/arena/players.ts';
import { nextMatch, placesOf, start, type CupState } from '../core/games/cup/game.ts';
import type { CupShape } from '../core/games/cup/run.ts';
import { hostedFight, type DiceMove } from '../core/games/duel/dice/host.ts';
import { npcPlacing } from '../core/games/duel/dice/npc.ts';
import { CUP } from '../core/games/index.ts';
import { parseRoster } from '../core/roster/parse.ts';
import { replay, type Run } from '../core/runs/run.ts';
import { range } from '../core/shared/lists.ts';
import { bySide, SIDES } from '../core/shared/sides.ts';
import { firstSeeded, savedRuns } from '../core/testing/runs.ts';
import { button, heading, lockIn, logLines, skipToResult, takeDraftStep } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { caughtUp, expect, ROOT, test, type Game } from './support/game.ts';

const NPCS: Record<string, string> = { random: 'Random Pip', veteran: 'Veteran Bram' };

const podium = (page: Page): Locator => page.getByRole('list', { name: 'Podium' });

/** The Cup in play, or else the last one that was filed. */
function saved(game: Game): CupState {
  const [inPlay] = (JSON.parse(game.read('cup.json')) as { data: Run<CupShape>[] }).data;
  const filed = game.read('games.jsonl').trim().split('\n').at(-1) ?? '';
  return replay(CUP, inPlay ?? (JSON.parse(filed) as { data: Run<CupShape> }).data).state;
}

function nameOf({ setup }: CupState, entrant: number, npcs = NPCS): string {
  const seat = setup.entrants[entrant];
  return 'level' in seat ? npcs[seat.level] : seat.player;
}

function save(game: Game, setup: CupShape['setup'], actions: CupShape['action'][] = []): void {
  const now = { epochMs: Date.UTC(2024, 5, 14, 18), offset: 0 };
  const run = { id: 'cup', variant: 'cup', rules: 1, player: 'Ti', origin: 'fresh' } as const;
  const times = { started: now, played: now, hints: 0, hintedAt: null };
  game.write('cup.json', savedRuns(CUP, { ...run, ...times, setup, actions }));
}

/** From the bracket and back, checking the match's line in the log. */
async function playArenaMatch(page: Page, game: Game): Promise<void> {
  const cup = saved(game);
  const sides = nextMatch(cup)?.sides ?? { a: -1, b: -1 };
  const people = SIDES.filter((side) => 'player' in cup.setup.entrants[sides[side]]);
  await button(page, 'Next up').click();
  if (cup.verdicts.length === 0) await checkScreen(page, 'cup-next');
  await button(page, people.length > 0 ? 'Play' : 'Watch').click();
  if (people.length > 0) await lockIn(page, 1, 2, 3);
  if (people.length > 1) {
    await expect(heading(page, new RegExp(nameOf(cup, sides.b)))).toBeVisible();
    await page.keyboard.press('Enter');
    await lockIn(page, 4, 5, 6);
  }
  await skipToResult(page);
  expect(saved(game).verdicts).toHaveLength(cup.verdicts.length + 1);
  expect(logLines(game)).toHaveLength(cup.verdicts.length + 1);
  const { a, b } = bySide((side) => nameOf(cup, sides[side], NPC_NAMES));
  expect(logLines(game).at(-1)).toMatch(new RegExp(`\\b${a}\\b.*\\b${b}\\b`));
  await button(page, 'Continue').click();
}

test('a Cup of four is played across a restart, with nobody signing in', async ({ game }) => {
  let page = await game.launch();
  await button(page, 'Arena').click();
  await button(page, 'Cup').click();
  await button(page, 'Remove Ti').click();
  for (const name of ['Ana', 'Bo']) {
    await page.getByRole('textbox', { name: 'Who else is playing?' }).fill(name);
    await page.keyboard.press('Enter');
    await expect(button(page, `Remove ${name}`)).toBeVisible();
  }
  await expect(page.getByText('Add 1 more player.')).toBeVisible();
  for (const name of Object.values(NPCS)) await button(page, name).click();
  await checkScreen(page, 'cup-setup');
  await button(page, 'Start the Cup').click();
  await expect(page.getByText('The matches are set.')).toBeVisible();
  await playArenaMatch(page, game);
  await playArenaMatch(page, game);
  await checkScreen(page, 'cup-bracket');

  await game.quit();
  // The Cup has its own heroes.
  game.write('ListHero.txt', '');
  page = await game.launch();
  await expect(page.getByText('4 players · match 3 is next')).toBeVisible();
  await button(page, 'Continue').click();
  while (saved(game).outcome === null) await playArenaMatch(page, game);

  const cup = saved(game);
  const ranked = placesOf(cup).map(({ entrant }) => nameOf(cup, entrant));
  await expect(heading(page, `${ranked[0]} wins the Cup!`)).toBeVisible();
  await expect(podium(page).getByRole('listitem')).toContainText(ranked.slice(0, 3));
  const medals = page.getByRole('list', { name: 'Achievements just earned' });
  await expect(medals.getByRole('button', { name: 'Contender' })).toHaveCount(2);
  await checkScreen(page, 'cup-podium');
  expect(game.read('Log.txt')).not.toMatch(/\bTi\b/);

  const history = await game.openHistory();
  await history.getByRole('tab', { name: 'Cup' }).click();
  await expect(history.getByText(`${ranked[0]} won · 4 players`)).toBeVisible();
  await checkScreen(history, 'cup-history');
  await button(history, 'Bracket').click();
  await expect(history.getByRole('img', { name: /^Won/ })).toHaveCount(4);
});

test('two NPC levels play a Draft alone, and so do two people who are not signed in', async ({
  game,
}) => {
  const entrants = [{ level: 'random' }, { level: 'veteran' }, { player: 'Ana' }, { player: 'Bo' }];
  const stock = parseRoster(readFileSync(join(ROOT, 'resources', 'ListHero.txt'), 'utf8'));
  const heroes = stock.ok ? stock.value.heroes : [];
  const terms = { format: 'draft', minutes: 2, heroes, figures: [] };
  const setup = firstSeeded(
    (seed) => ({ seed, form: 'knockout', entrants, host: 'arena', terms }) as const,
    (one) => start(one).fixtures[0].sides.a === 0 && start(one).fixtures[1].sides.a === 2,
  );
  save(game, setup);
  const page = await game.launch();
  for (const name of ['Continue', 'Next up', 'Watch']) await button(page, name).click();
  await skipToResult(page);
  await button(page, 'Continue').click();
  // The two may have drawn.
  while (nextMatch(saved(game))?.sides.a === 0) await playArenaMatch(page, game);

  for (const name of ['Next up', 'Play']) await button(page, name).click();
  for (let step = 0; step < DRAFT_STEPS.length; step++) await takeDraftStep(page);
  for (const name of ['Ana', 'Bo']) {
    await expect(heading(page, `${name}’s turn`)).toBeVisible();
    await page.keyboard.press('Enter');
    await button(page, 'Lock in').click();
  }
  await skipToResult(page);
  expect(logLines(game)).toHaveLength(saved(game).verdicts.length);
  expect(logLines(game)[0]).toMatch(/\bNPC\b.*Veteran NPC.*draft/);
  expect(logLines(game).at(-1)).toMatch(/\bAna\b.*\bBo\b.*draft/);
});

test('a Dice Duel of a round robin goes on from its last placing, and NPC levels play alone @long', async ({
  game,
}) => {
  const entrants = [{ player: 'Ti' }, { level: 'random' }, { level: 'greedy' }];
  const setup = firstSeeded(
    (seed) => ({ seed, form: 'round-robin', entrants, host: 'dice', terms: null }) as const,
    (one) => start(one).fixtures[1].sides.a !== 0,
  );
  save(game, setup);
  const page = await game.launch();
  await button(page, 'Duel').click();
  await page.getByRole('radio', { name: 'Dice Duel' }).check();
  await button(page, 'Cup').click();
  await button(page, 'Next up').click();
  await button(page, 'Play').click();
  await expect(heading(page, 'Pick your creatures')).toBeVisible();
  await checkScreen(page, 'cup-creatures');
  await button(page, 'Fight').click();

  const dice = page.getByRole('button', { name: /^Die showing/, disabled: false }).first();
  for (let turn = 0; ; turn++) {
    await expect(async () => {
      await page.keyboard.press('Space');
      await expect(dice.or(button(page, 'Review'))).toBeVisible({ timeout: 150 });
    }).toPass({ intervals: [0] });
    const cup = saved(game);
    const seats = { a: entrants[0], b: { level: 'random' } } as never;
    const fight = hostedFight(`${setup.seed}-1`, seats, cup.moves as DiceMove[]);
    if (!fight) break;
    const { strike, guard, focus } = npcPlacing(fight.latest, 'greedy');
    for (const key of [strike, guard, focus, 'Enter']) await page.keyboard.press(String(key));
    await expect
      .poll(() => saved(game).moves.length, { intervals: [20] })
      .not.toBe(cup.moves.length);
    await caughtUp(page);
    if (turn > 0) continue;
    await page.keyboard.press('Escape');
    await button(page, 'Next up').click();
    await button(page, 'Continue').click();
  }
  await checkScreen(page, 'cup-fight-won');
  await button(page, 'Continue').click();

  await button(page, 'Next up').click();
  await button(page, 'Watch').click();
  await button(page, 'Fight').click();
  await button(page, 'Skip to the end').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('table').getByRole('img', { name: 'Won' })).toHaveCount(2);
  await checkScreen(page, 'cup-table');
});

test('eight entrants fit the bracket, and a table with a play-off', async ({ game }) => {
  const names = ['Ti', 'Ana', 'Bo', 'Grandmother Wilhelmina', 'Eve', 'Kai', 'Mia', 'Noor'];
  const data = names.map((name) => ({ name, seen: [] }));
  game.write('profiles.json', JSON.stringify({ version: 1, data }));
  const entrants = names.map((player) => ({ player }));
  const setup = {
    seed: 'EIGHT',
    form: 'round-robin',
    entrants,
    host: 'dice',
    terms: null,
  } as const;
  save(
    game,
    setup,
    range(28).map(() => ({ verdict: 'draw' })),
  );
  const page = await game.launch();
  await button(page, 'Continue').click();
  await expect(heading(page, 'Play-off')).toBeVisible();
  await checkScreen(page, 'cup-play-off');

  await button(page, 'New Cup').click();
  await expect(page.getByText('The Cup is full.')).toBeVisible();
  await checkScreen(page, 'cup-setup-full');
  await button(page, 'Remove Noor').click();
  await page.getByRole('radio', { name: 'Knockout' }).check();
  await button(page, 'Start the Cup').click();
  await button(page, 'Start a new Cup').click();
  await expect(page.getByText('Skips this round')).toHaveCount(1);
  await checkScreen(page, 'cup-bracket-large');

  await page.keyboard.press('Escape');
  await button(page, 'Rules').click();
  await page.getByRole('tab', { name: 'Cup' }).click();
  await expect(page.getByText('After 3 draws a coin toss decides.')).toBeVisible();
  await checkScreen(page, 'cup-rules');
});
