import { expect, it } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { formatChance } from '../../../shared/numbers.ts';
import { neverFlee, played, playUntil, samurai } from '../../../testing/survival.ts';
import type { RunState } from '../state.ts';
import type { LairId } from '../tables.ts';
import { chanceToClear, chanceToFinish } from './clear-chance.ts';

it.each<[LairId, Partial<RunState>, string, string[]]>([
  ['river', { weapon: 'gun', armor: 'medium', health: 17 }, '41.67%', ['100%', '25%', '0%']],
  ['river', { weapon: 'gun', armor: 'medium' }, '58.33%', ['100%', '75%', '0%']],
  ['river', {}, '0%', ['0%', '0%', '0%']],
  ['cave', {}, '100%', ['100%', '100%', '100%']],
])('clears the %s as %j in %s', (lair, changes, overall, byGroup) => {
  const odds = chanceToClear(samurai(changes), lair);
  expect(formatChance(odds.overall)).toBe(overall);
  expect(odds.byGroup.map(formatChance)).toEqual(byGroup);
});

it.each([
  [false, { value: 0.5, certain: false }],
  [true, { value: 1, certain: true }],
])('counts the coin only until it has fallen', (engaged, chance) => {
  const bear = { monsterHealth: 20, monsterDamage: 7 };
  const visit = { lair: 'river', group: 3, killed: 2, engaged, ...bear } as const;
  expect(chanceToFinish(samurai({ health: 22 }), visit)).toEqual(chance);
});

const VISITS = 4000;

it.each<[LairId, Partial<RunState>]>([
  ['cave', { health: 10 }],
  ['forest', {}],
  ['river', { weapon: 'rifle', armor: 'light' }],
  ['mine', {}],
  ['mine', { weapon: 'gun', health: 15 }],
])('agrees with the engine in the %s as %j, within four standard errors', (lair, changes) => {
  const { value } = chanceToClear(samurai(changes), lair).overall;
  const cleared = range(VISITS).filter((index) => {
    const arrived = played(samurai({ ...changes, seed: String(index) }), lair).state;
    return playUntil(arrived, neverFlee(lair), ({ visit }) => visit === null).state.health > 0;
  });
  const error = Math.sqrt((value * (1 - value)) / VISITS);
  expect(Math.abs(cleared.length / VISITS - value)).toBeLessThan(4 * error);
});
