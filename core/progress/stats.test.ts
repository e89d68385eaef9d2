import { expect, it } from 'vitest';
import { listedMatches, sampleLog } from '../testing/log-samples.ts';
import { sum } from '../shared/lists.ts';
import { FIRST_RATING, ratingChange } from './rating.ts';
import { arenaStats } from './stats.ts';

const STATS = arenaStats(
  listedMatches([
    '<3/0/0/1/1/2021><Teo><Troll, Luna, Ursa><ti><Sniper, Luna, Gondar><Draw>',
    '<1/0/0/1/1/2021><Ti><Troll, Luna, Ursa><NPC><Sniper, Lanaya, Gondar><Ti win>',
    '<2/0/0/1/1/2021><Ti><Troll, Luna, Ursa><NPC><Sniper, Lanaya, Gondar><Ti win>',
    '<4/0/0/1/1/2021><Ti><Troll, Luna, Ursa><TI><Sniper, Lanaya, Gondar><Ti win>',
    '<5/0/0/1/1/2021><__proto__><Troll, Luna, Ursa><Ti><Sniper, Luna, Ursa><__proto__ win>',
  ]),
  'Ti',
);

it.each([
  [1200, 1200, 'win', 16],
  [1200, 1200, 'draw', 0],
  [1600, 1200, 'win', 32 / 11],
  [1600, 1200, 'loss', -320 / 11],
] as const)('%i against %i, a %s, moves the rating by %f', (own, opponent, outcome, change) => {
  expect(ratingChange(own, opponent, outcome)).toBeCloseTo(change, 10);
});

it('rates matches in order of time, leaving out one against oneself', () => {
  expect(STATS.curve.map(({ rating }) => Math.round(rating))).toEqual([1216, 1231, 1229, 1212]);
  expect(STATS.standings.map(({ name }) => name)).toEqual(['__proto__', 'Ti', 'Teo', 'NPC']);
  expect(STATS.standings[1]).toMatchObject({ win: 2, draw: 1, loss: 1 });
  expect([Math.round(STATS.peak), STATS.longestStreak]).toEqual([1231, 2]);
});

it('tallies opponents and heroes', () => {
  expect(STATS.opponents).toEqual([
    { name: 'NPC', win: 2, draw: 0, loss: 0 },
    { name: 'Teo', win: 0, draw: 1, loss: 0 },
    { name: '__proto__', win: 0, draw: 0, loss: 1 },
  ]);
  expect(STATS.ownHeroes[0]).toEqual({ name: 'Troll', win: 2, draw: 0, loss: 0 });
  expect(STATS.allHeroes).toContainEqual({ name: 'Luna', win: 3, draw: 2, loss: 1 });
});

it('keeps the sum of ratings, and thins a long curve down to its last match', () => {
  const { standings, curve } = arenaStats(listedMatches(sampleLog(500)), 'Ti');
  const own = standings.find(({ name }) => name === 'Ti');
  expect(sum(standings.map(({ rating }) => rating))).toBeCloseTo(5 * FIRST_RATING, 6);
  expect(curve).toHaveLength(100);
  expect(curve.at(-1)?.rating).toBe(own?.rating);
});

it('lists nobody before the first match', () => {
  expect(arenaStats([], 'Ti')).toMatchObject({ standings: [], curve: [], opponents: [] });
});
