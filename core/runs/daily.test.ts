import { expect, it } from 'vitest';
import { dailyStateOf, isDone } from './daily.ts';

it.each([
  [[], 'open', false],
  [[null], 'in-play', false],
  [['won'], 'won', true],
  [['won', null], 'won', true],
  [['abandoned'], 'tried', true],
  [['died', 'won'], 'tried', true],
])('a daily whose runs ended as %j is %s', (outcomes, state, done) => {
  const found = dailyStateOf(outcomes.map((outcome) => ({ outcome })));
  expect([found, isDone(found)]).toEqual([state, done]);
});
