import { expect, it } from 'vitest';
import { dailyId, dailyStanding, starsOf, type PuzzleRecord } from './progress.ts';

function solvedOn(day: string): PuzzleRecord {
  const solved = { day, team: ['Troll', 'Ursa', 'Luna'] as const };
  return { player: 'Ti', puzzle: dailyId(day), misses: 0, hints: 0, solved };
}

it.each([
  [[], 0, false],
  [['2028-03-01'], 1, true],
  [['2028-02-28', '2028-02-29'], 2, false],
  [['2028-02-28', '2028-02-29', '2028-03-01'], 3, true],
  [['2028-02-27', '2028-02-28'], 0, false],
  [['2028-02-28', '2028-03-01', '2028-03-02'], 1, true],
])('on 2028-03-01, %j make a streak of %i', (days, streak, solvedToday) => {
  expect(dailyStanding(days.map(solvedOn), '2028-03-01')).toEqual({ streak, solvedToday });
});

it('counts neither a miss nor the ladder toward the streak', () => {
  const today = solvedOn('2028-03-01');
  const records = [
    { ...today, solved: null },
    { ...today, puzzle: 'speed-1' },
  ];
  expect(dailyStanding(records, '2028-03-01')).toEqual({ streak: 0, solvedToday: false });
  expect(starsOf(records[0])).toBe(0);
});

it.each([
  [0, 0, 3],
  [1, 0, 2],
  [1, 1, 2],
  [0, 3, 1],
  [50, 3, 1],
])('%i misses and %i hints leave %i stars', (misses, hints, stars) => {
  expect(starsOf({ ...solvedOn('2028-03-01'), misses, hints })).toBe(stars);
});
