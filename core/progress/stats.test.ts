import { expect, it } from 'vitest';
import { listedMatches, sampleLog } from '../testing/log-samples.ts';
import { range } from '../shared/lists.ts';
import { finish } from '../shared/work.ts';
import { ratingChange } from './rating.ts';
import { arenaStats } from './stats.ts';

const statsOf = (matches, player) => finish(arenaStats(matches, player));

const STATS = statsOf(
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
  expect(STATS.curve.map(({ rating }) => Math.round(rating))).toEqual([1208, 1215, 1214, 1198]);
  expect(STATS.standings.map(({ name }) => name)).toEqual([
    'Master NPC',
    'Rival NPC',
    'Veteran NPC',
    '__proto__',
    'Teo',
    'Ti',
    'NPC',
  ]);
  expect(STATS.standings[5]).toMatchObject({ win: 2, draw: 1, loss: 1 });
  expect([Math.round(STATS.peak), STATS.longestStreak]).toEqual([1215, 2]);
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

it('holds the NPC levels still, and thins a long curve down to its last match', () => {
  const { standings, curve } = statsOf(listedMatches(sampleLog(500)), 'Ti');
  const own = standings.find(({ name }) => name === 'Ti');
  const levels = standings.filter(({ fixed }) => fixed);
  expect(levels.map(({ rating }) => rating)).toEqual([1600, 1600, 1400, 1000]);
  expect(curve).toHaveLength(100);
  expect(curve.at(-1)?.rating).toBe(own?.rating);
});

it('lets no number of wins over Random pass the Master, nor cost a better player anything', () => {
  const wins = (count, level, day) =>
    range(count).map(() => `<1/0/0/${day}/1/2021><Ti><A, B, C><${level}><D, E, F><Ti win>`);
  const ratingAfter = (lines) => statsOf(listedMatches(lines), 'Ti').curve.at(-1).rating;
  expect(ratingAfter(wins(1000, 'NPC', 1))).toBe(1400);
  const strong = wins(40, 'Master NPC', 1);
  expect(ratingAfter(strong)).toBeGreaterThan(1600);
  expect(ratingAfter([...strong, ...wins(5, 'NPC', 2)])).toBe(ratingAfter(strong));
});

it('lists nobody before the first match', () => {
  expect(statsOf([], 'Ti')).toMatchObject({ standings: [], curve: [], opponents: [] });
});
