import { expect, it } from 'vitest';
import { puzzleAchievements } from './achievements.ts';
import { LADDER } from './ladder.ts';
import {
  dailyId,
  dailyStanding,
  longestStreak,
  markOfDay,
  starsOf,
  type PuzzleRecord,
} from './progress.ts';
import { joinPuzzleRecords } from './records.ts';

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

it('lets a late solution earn stars, and mend no streak', () => {
  const late = { ...solvedOn('2028-02-29'), late: true } as const;
  const records = [solvedOn('2028-02-27'), solvedOn('2028-02-28'), late, solvedOn('2028-03-01')];
  expect(dailyStanding(records, '2028-03-01').streak).toBe(1);
  expect(longestStreak(records)).toBe(2);
  expect(starsOf(late)).toBe(3);
  expect(markOfDay('2028-02-29', late, '2028-03-01')).toBe('late');
  expect(markOfDay('2028-03-02', undefined, '2028-03-01')).toBe('closed');
});

it('keeps the streak of a release that stored a solution just past midnight', () => {
  const record = { ...solvedOn('2028-03-01'), puzzle: dailyId('2028-02-29') };
  expect(dailyStanding([record], '2028-03-01').streak).toBe(1);
});

it('keeps a solution in time over a better one that came late on another PC', () => {
  const inTime = { ...solvedOn('2028-02-29'), misses: 5 };
  const late = { ...solvedOn('2028-02-29'), late: true } as const;
  expect(joinPuzzleRecords([inTime], [late])).toEqual([inTime]);
  expect(joinPuzzleRecords([late], [inTime])).toEqual([inTime]);
});

it('counts towards each achievement', () => {
  const progressOf = (records) =>
    Object.fromEntries(puzzleAchievements(records).map(({ id, progress }) => [id, progress]));
  const flawless = solvedOn('2028-03-01');
  expect(Object.values(progressOf([{ ...flawless, solved: null }]))).toEqual([0, 0, 0, 0, 0, 0]);
  expect(
    progressOf([
      ...LADDER.map(({ id }) => ({ ...flawless, puzzle: id, hints: 1 })),
      ...['2028-02-27', '2028-02-28'].map(solvedOn),
      { ...solvedOn('2028-02-29'), late: true },
      { ...flawless, puzzle: 'endless-4-3-a', turn: 1 },
      { ...flawless, puzzle: 'endless-4-3-b', turn: 2, solved: null, gaveUp: true },
    ]),
  ).toEqual({
    eureka: 1,
    stargazer: 4,
    'top-rung': 30,
    'full-week': 2,
    'better-late': 1,
    'sharp-mind': 32,
  });
});
