import * as v from 'valibot';
import type { Signature } from '../../../players/identity.ts';
import { signatureSchema } from '../../../players/schemas.ts';
import { heroNameSchema } from '../../../roster/hero-schema.ts';
import { countSchema, wholeNumber } from '../../../shared/schemas.ts';
import { dayBefore, isDay } from '../../../shared/time.ts';
import type { Trio } from '../../../battle/hero.ts';

/** What one player has done with one puzzle. Nothing in it changes once the puzzle is over. */
export interface PuzzleRecord extends Signature {
  /** A rung of the ladder ("speed-2"), a day's puzzle ("daily-2021-06-14") or an endless one. */
  readonly puzzle: string;
  readonly misses: number;
  /** The teams that missed, each of which counts once. Older records have none. */
  readonly missedTeams?: readonly Trio<string>[];
  readonly hints: number;
  readonly solved: { readonly day: string; readonly team: Trio<string> } | null;
  /** On a day's puzzle that was solved in a sitting begun after its day. */
  readonly late?: true;
  /** An endless puzzle's place in the order in which the player played them, from 1. */
  readonly turn?: number;
  /** Only an endless puzzle can be given up. */
  readonly gaveUp?: true;
}

export const puzzleIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,32}$/));
export const teamNamesSchema = v.tuple([heroNameSchema, heroNameSchema, heroNameSchema]);

export const puzzleRecordSchema: v.GenericSchema<PuzzleRecord> = v.looseObject({
  ...signatureSchema.entries,
  puzzle: puzzleIdSchema,
  misses: countSchema,
  missedTeams: v.optional(v.array(teamNamesSchema)),
  hints: countSchema,
  solved: v.nullable(v.object({ day: v.pipe(v.string(), v.isoDate()), team: teamNamesSchema })),
  late: v.optional(v.literal(true)),
  turn: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
  gaveUp: v.optional(v.literal(true)),
});

export function isOver({ solved, gaveUp }: PuzzleRecord): boolean {
  return solved !== null || gaveUp === true;
}

export function slipsOf({ misses, hints }: Pick<PuzzleRecord, 'misses' | 'hints'>): number {
  return misses + hints;
}

export const MOST_STARS = 3;
/** The most misses and hints, together, that cost only one star. */
const FORGIVEN_SLIPS = 2;

export function starsOf(record: PuzzleRecord | undefined): number {
  if (!record?.solved) return 0;
  const slips = slipsOf(record);
  return MOST_STARS - Number(slips > 0) - Number(slips > FORGIVEN_SLIPS);
}

export function dailyId(day: string): string {
  return `daily-${day}`;
}

/** Undefined for the id of any other kind of puzzle. */
export function dayOf(id: string): string | undefined {
  const day = id.slice(dailyId('').length);
  return id === dailyId(day) && isDay(day) ? day : undefined;
}

export interface DailyStanding {
  readonly solvedToday: boolean;
  /** Days in a row whose puzzles were solved in time. Today's does not break it until the day is over. */
  readonly streak: number;
}

function daysSolvedInTime(records: readonly PuzzleRecord[]): Set<string> {
  return new Set(
    records.flatMap(({ puzzle, solved, late }) => (solved && !late ? (dayOf(puzzle) ?? []) : [])),
  );
}

/** From one player's records. */
export function dailyStanding(records: readonly PuzzleRecord[], today: string): DailyStanding {
  const days = daysSolvedInTime(records);
  const solvedToday = days.has(today);
  let streak = Number(solvedToday);
  for (let day = dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return { solvedToday, streak };
}

export function longestStreak(records: readonly PuzzleRecord[]): number {
  const streakUpTo = new Map<string, number>();
  for (const day of [...daysSolvedInTime(records)].sort()) {
    streakUpTo.set(day, (streakUpTo.get(dayBefore(day)) ?? 0) + 1);
  }
  return Math.max(0, ...streakUpTo.values());
}

export type DayMark = 'solved' | 'late' | 'unsolved' | 'closed';

/** How a day stands on the calendar, given the player's record of its puzzle. */
export function markOfDay(day: string, record: PuzzleRecord | undefined, today: string): DayMark {
  if (day > today) return 'closed';
  if (!record?.solved) return 'unsolved';
  return record.late ? 'late' : 'solved';
}
