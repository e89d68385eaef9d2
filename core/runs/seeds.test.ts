import { expect, it } from 'vitest';
import { daySpentBy, seedFault } from './seeds.ts';

it.each([
  [' daily-2021-06-14 ', false, '2021-06-14'],
  ['DAILY-2021-06-14', true, undefined],
  ['DAILY-2021-06-15', true, '2021-06-15'],
  ['DAILY-2021-06-13', false, undefined],
  ['LANTERN', false, undefined],
  ['', false, undefined],
])('typing “%s” on 14 June, tried %s, uses up the try of %s', (text, tried, day) => {
  expect(daySpentBy(text, { day: '2021-06-14', tried })).toBe(day);
});

it('finds fault with a typed seed, but not with an empty field', () => {
  expect([' ', 'lantern', 'two words'].map((text) => seedFault(text)?.code)).toEqual([
    undefined,
    undefined,
    'seed-characters',
  ]);
});
