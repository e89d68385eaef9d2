import { expect, it } from 'vitest';
import { countPassed, stopAfter, stopBefore } from './script.ts';

const script = { duration: 50, stops: [10, 20, 20, 30] };
const events = script.stops.map((at) => ({ at }));

it.each([
  [0, 0, 10, 0],
  [10, 0, 20, 1],
  [15, 10, 20, 1],
  [20, 10, 30, 3],
  [30, 20, 50, 4],
  [50, 30, 50, 4],
])('at %i steps back to %i or on to %i, with %i events passed', (position, back, on, passed) => {
  expect(stopBefore(script, position)).toBe(back);
  expect(stopAfter(script, position)).toBe(on);
  expect(countPassed(events, position)).toBe(passed);
});
