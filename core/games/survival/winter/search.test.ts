import { expect, it } from 'vitest';
import { itemAt, range } from '../../../shared/lists.ts';
import { followHints } from '../../../testing/survival.ts';
import { winShare } from '../../../testing/winter.ts';
import { CHARACTER_IDS } from '../tables.ts';
import { BANDS, LEVELS, openLevel } from './levels.ts';
import { findWorld, start } from './search.ts';
import { candidateWorld } from './worlds.ts';

it.each(LEVELS)('finds a world in the band of level %i, which the engine bears out', (level) => {
  const RUNS = 150;
  const choice = { seed: 'FROST', character: itemAt(CHARACTER_IDS, level % 3), level };
  const { setup, chance, solver } = findWorld(choice);
  expect(100 * chance).toBeGreaterThanOrEqual(BANDS[level].least);
  expect(100 * chance).toBeLessThan(BANDS[level].below);
  const share = winShare(start(setup), followHints(solver), RUNS);
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(
    4 * Math.sqrt((chance * (1 - chance)) / RUNS),
  );
});

it('gives one seed the same world for ever, with the search or without', () => {
  const choice = { seed: 'LANTERN', character: 'samurai', level: 3 } as const;
  const { setup, chance } = findWorld(choice);
  expect(start(choice)).toEqual(start(setup));
  expect(JSON.stringify({ setup, chance, world: start(setup).world })).toMatchInlineSnapshot(
    `"{"setup":{"seed":"LANTERN","character":"samurai","level":3,"candidate":0,"lastDay":7},"chance":0.7643004655838013,"world":{"lairs":{"cave":{"monster":"Spider","reward":5,"trait":{"id":"pierce","amount":1},"smallestGroup":1,"largestGroup":2,"damages":[3],"health":10,"prize":"Food"},"forest":{"monster":"Stag","reward":5,"trait":{"id":"feast","amount":4},"smallestGroup":1,"largestGroup":4,"damages":[5],"health":18,"prize":"Firewood"},"river":{"monster":"Boar","reward":10,"trait":{"id":"rage","amount":3},"smallestGroup":1,"largestGroup":2,"damages":[6],"health":18,"prize":"Water"},"mine":{"monster":"Snake","smallestGroup":1,"largestGroup":4,"damages":[3,4,5,6],"health":12,"reward":"loot","prize":null}},"prices":{"sword":40,"rifle":40,"gun":30,"heavy":40,"medium":25},"drops":[{"name":"Weapon","percent":15,"drops":[{"drop":{"kind":"gear","gear":"rifle"},"percent":20},{"drop":{"kind":"gear","gear":"sword"},"percent":30},{"drop":{"kind":"gear","gear":"gun"},"percent":50}]},{"name":"Armor","percent":15,"drops":[{"drop":{"kind":"gear","gear":"heavy"},"percent":20},{"drop":{"kind":"gear","gear":"medium"},"percent":30},{"drop":{"kind":"gear","gear":"light"},"percent":50}]},{"name":"Money","percent":25,"drops":[{"drop":{"kind":"money","coins":15},"percent":20},{"drop":{"kind":"money","coins":10},"percent":30},{"drop":{"kind":"money","coins":5},"percent":50}]},{"name":"Nothing","percent":45,"drops":[{"drop":{"kind":"nothing"},"percent":100}]}],"lastDay":7}}"`,
  );
});

it('draws every monster, and varies the groups, the prices and the stock', () => {
  const worlds = range(60).map((index) =>
    candidateWorld({ seed: String(index), character: 'samurai', level: 1 }, 0),
  );
  const lairs = worlds.flatMap(({ lairs }) => [lairs.cave, lairs.forest, lairs.river]);
  expect(new Set(lairs.map(({ monster }) => monster)).size).toBe(14);
  expect(new Set(lairs.map(({ trait }) => trait?.id)).size).toBe(14);
  expect(new Set(lairs.map(({ largestGroup }) => largestGroup))).toEqual(new Set([2, 3, 4]));
  expect(new Set(worlds.map(({ prices }) => prices.gun))).toEqual(new Set([20, 25, 30, undefined]));
});

it('refuses a level or a character that does not exist', () => {
  expect(() => start({ seed: 'A', character: 'samurai', level: 6 })).toThrow('from 1 to 5');
  expect(() => start({ seed: 'A', character: 'elf', level: 1 })).toThrow('samurai, archer');
});

it('opens the level after each that is won', () => {
  expect([[], [1], [1, 3], [1, 2, 3], LEVELS].map(openLevel)).toEqual([1, 2, 2, 4, 5]);
});
