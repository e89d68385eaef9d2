import type { Page } from '@playwright/test';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '../../core/players/settings.ts';
import { button } from '../support/arena.ts';
import { expect, ROOT, test, type Game } from '../support/game.ts';
import { Monkey, type Ground } from './monkey.ts';

const HEROES = { name: 'Heroes', way: ['Heroes', 'Delete'], once: /^Delete$/ };
const FIGHTING = /^(Fight|Strike)$/;

/** A new game adds its line here. */
const GROUNDS: readonly Ground[] = [
  { name: 'a match', way: ['Arena', 'Random', 'Secret pick', 'Start'] },
  { name: 'a Draft of two', way: ['Arena', 'Two players', 'Draft', 'Start', 'Continue'] },
  { name: 'the puzzles', way: ['Arena', 'Puzzles'] },
  { name: 'the Lab', way: ['Arena', 'Lab'] },
  { name: 'the Campaign', way: ['Campaign'] },
  { name: 'the Duel', way: ['Duel', 'Classic'] },
  { name: 'the Dice Duel', way: ['Duel', 'Dice Duel'] },
  { name: 'the Cup', way: ['Arena', 'Cup'] },
  { name: 'Survival', way: ['Survival', 'Classic'], same: FIGHTING },
  { name: 'Winter', way: ['Survival', 'Winter'], same: FIGHTING },
  HEROES,
  { name: 'Rules', way: ['Rules'] },
  { name: 'Settings', way: ['Settings', 'About'] },
  { name: 'signing in', way: ['Switch'] },
];

const SEED = process.env['MONKEY_SEED'] ?? 'banana';
const BURSTS = Number(process.env['MONKEY_BURSTS'] ?? 30);

function launchFast(game: Game): Promise<Page> {
  const data = { ...DEFAULT_SETTINGS, playbackSpeed: 8, motion: 'reduced', muted: true };
  game.write('settings.json', JSON.stringify({ version: 1, data }));
  return game.launch();
}

test('the monkey finds nothing on a short walk, unless its repeats get past the guard', async ({
  game,
}) => {
  const page = await launchFast(game);
  const monkey = new Monkey(game, page, SEED);
  await monkey.roam(HEROES, 2);
  expect(monkey.temptations).toBeGreaterThan(0);
  expect(monkey.faults).toEqual([]);

  // The guard takes repeats that are this far apart for deliberate.
  await button(page, 'Home').click();
  const unguarded = new Monkey(game, page, SEED, [5000]);
  await unguarded.roam(HEROES, 2);
  expect(unguarded.faults).not.toEqual([]);
});

for (const ground of GROUNDS) {
  test(
    `the monkey commits nothing unaimed in ${ground.name}`,
    { tag: '@screens' },
    async ({ game }) => {
      test.skip(!process.env['SWEEP'], 'The long walks are part of the sweep.');
      const monkey = new Monkey(game, await launchFast(game), `${SEED} ${ground.name}`);
      await monkey.roam(ground, BURSTS);
      expect(monkey.places.size).toBeGreaterThan(1);
      expect(monkey.faults, `on ${[...monkey.places].join(', ')}`).toEqual([]);
    },
  );
}

test('the monkey commits nothing unaimed in History', { tag: '@screens' }, async ({ game }) => {
  test.skip(!process.env['SWEEP'], 'The long walks are part of the sweep.');
  cpSync(join(ROOT, 'e2e', 'released-data', '2-rich'), game.dataDir, { recursive: true });
  await launchFast(game);
  const monkey = new Monkey(game, await game.openHistory(), `${SEED} History`);
  // It has no Home to go back to, and Close would end the window.
  await monkey.roam({ name: 'History', way: [], shuns: /^Close$/ }, BURSTS);
  expect(monkey.places.size).toBeGreaterThan(1);
  expect(monkey.faults, `on ${[...monkey.places].join(', ')}`).toEqual([]);
});
