import { expect, it } from 'vitest';
import { formatTable } from './table.ts';

it('lines up wide letters, emoji and loose accents as a terminal shows them', () => {
  const names = ['剣士', '🐉', 'Ho\u0309a', 'Troll'];
  expect(formatTable(names.map((name) => [name, '1']))).toEqual([
    '剣士   1',
    '🐉     1',
    'Ho\u0309a    1',
    'Troll  1',
  ]);
});
