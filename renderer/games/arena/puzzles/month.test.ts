import { expect, it } from 'vitest';
import { dayAfterKey, weeksAround } from './month.ts';

it.each([
  ['en-GB', '2028-01-31', '2028-03-05'],
  ['vi', '2028-01-31', '2028-03-05'],
  ['tr', '2028-01-31', '2028-03-05'],
  ['en-US', '2028-01-30', '2028-03-04'],
])('in %s, February 2028 lies in the weeks from %s to %s', (locale, first, last) => {
  const days = weeksAround('2028-02-29', locale).flat();
  expect([days[0], days.at(-1), new Set(days).size]).toEqual([first, last, 35]);
});

it.each([
  ['ArrowLeft', '2028-03-01', '2028-02-29'],
  ['ArrowUp', '2028-01-03', '2027-12-27'],
  ['ArrowDown', '2028-02-25', '2028-03-03'],
  ['PageUp', '2028-03-31', '2028-02-29'],
  ['Home', '2028-03-01', '2028-02-28'],
  ['End', '2028-03-01', '2028-03-05'],
  ['ArrowRight', '2028-04-12', '2028-04-12'],
  ['PageDown', '2028-03-31', '2028-04-12'],
])('on 2028-04-12, %s leads from %s to %s', (key, from, to) => {
  expect(dayAfterKey(key, from, '2028-04-12', 'en-GB')).toBe(to);
});
