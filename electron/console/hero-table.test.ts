import { expect, it } from 'vitest';
import { STOCK_HEROES } from '../../core/testing/arena.ts';
import { formatHeroes } from './hero-table.ts';

it('lines up wide letters, emoji and loose accents as a terminal shows them', () => {
  const names = ['剣士', '🐉', 'Ho\u0309a', 'Troll'];
  const lines = formatHeroes(names.map((name) => ({ ...STOCK_HEROES[0], name, element: 'Fire' })));
  expect(lines.slice(1).map((line) => line.split('Fire')[0])).toEqual([
    '1  剣士   ',
    '2  🐉     ',
    '3  Ho\u0309a    ',
    '4  Troll  ',
  ]);
});
