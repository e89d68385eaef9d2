import {
  achievementsOf,
  type Achievement,
  type AchievementRule,
} from '../../../progress/achievements.ts';
import { FIRST_RATING } from '../../../progress/rating.ts';
import { LADDER } from './ladder.ts';
import { longestStreak, MOST_STARS, starsOf, type PuzzleRecord } from './progress.ts';
import { peakRating, ratingSteps } from './rating.ts';
import { climbOf } from './summary.ts';

type Records = readonly PuzzleRecord[];

function howMany(counts: (record: PuzzleRecord) => boolean): (records: Records) => number {
  return (records) => records.filter(counts).length;
}

const RULES = [
  { id: 'eureka', goal: 1, count: howMany(({ solved }) => solved !== null) },
  { id: 'stargazer', goal: 10, count: howMany((record) => starsOf(record) === MOST_STARS) },
  { id: 'top-rung', goal: LADDER.length, count: (records) => climbOf(records).solved },
  { id: 'full-week', goal: 7, count: longestStreak },
  { id: 'better-late', goal: 1, count: howMany(({ late }) => late === true) },
  {
    id: 'sharp-mind',
    goal: 300,
    count: (records) => peakRating(ratingSteps(records)) - FIRST_RATING,
  },
] as const satisfies readonly AchievementRule<Records>[];

export type PuzzleAchievement = (typeof RULES)[number]['id'];

/** From one player's records. */
export function puzzleAchievements(records: Records): Achievement[] {
  return achievementsOf(RULES, records);
}
