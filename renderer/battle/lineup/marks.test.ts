import { expect, it } from 'vitest';
import { formatPace } from './marks.ts';

it.each([
  [46, 10, 135, '10 hits of 46 · 135 ticks'],
  [46, 1, 0, '1 hit of 46 · 0 ticks'],
  [46, 2, 1, '2 hits of 46 · 1 tick'],
  [0.001, 1000, 999, '1,000 hits of 0.001 · 999 ticks'],
  [0, Infinity, Infinity, 'Its hits do no damage'],
])('tells the pace of blows of %d, %d times', (damage, blows, ticks, text) => {
  expect(formatPace({ damage, blows, ticks })).toBe(text);
});
