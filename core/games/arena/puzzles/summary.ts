import type { DailyState } from '../../../runs/daily.ts';
import { sum } from '../../../shared/lists.ts';
import { difficultyOf } from './endless.ts';
import { LADDER, type Rung } from './ladder.ts';
import {
  dailyId,
  dailyStanding,
  slipsOf,
  starsOf,
  type DailyStanding,
  type PuzzleRecord,
} from './progress.ts';
import { hasCounted, openStep, ratingAfter, ratingSteps } from './rating.ts';

export interface Climb {
  readonly solved: number;
  readonly total: number;
  readonly stars: number;
}

/** How far one player has come, for a card that leads to the puzzles. */
export interface PuzzleSummary {
  readonly ladder: Climb;
  /** Undefined until an endless puzzle has counted. */
  readonly rating: number | undefined;
  /** The difficulty of an endless puzzle that was left after a miss or a hint. */
  readonly unfinished: number | undefined;
  readonly daily: DailyStanding;
  readonly today: DailyState;
}

/** From one player's records. */
export function climbOf(records: readonly PuzzleRecord[], rungs: readonly Rung[] = LADDER): Climb {
  const ids = new Set(rungs.map(({ id }) => id));
  const solved = records.filter((record) => record.solved && ids.has(record.puzzle));
  return { solved: solved.length, total: rungs.length, stars: sum(solved.map(starsOf)) };
}

export function summaryOf(records: readonly PuzzleRecord[], today: string): PuzzleSummary {
  const steps = ratingSteps(records);
  const open = openStep(steps);
  const daily = dailyStanding(records, today);
  const isBegun = records.some((one) => one.puzzle === dailyId(today) && slipsOf(one) > 0);
  return {
    ladder: climbOf(records),
    rating: steps.some(hasCounted) ? ratingAfter(steps) : undefined,
    unfinished: open && hasCounted(open) ? difficultyOf(open.tier) : undefined,
    daily,
    today: daily.solvedToday ? 'won' : isBegun ? 'in-play' : 'open',
  };
}
