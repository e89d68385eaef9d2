import * as v from 'valibot';
import { playerIdSchema, type Signature } from '../../../players/identity.ts';
import { heroNameSchema } from '../../../roster/hero-schema.ts';
import { nameSchema, wholeNumber } from '../../../shared/schemas.ts';
import { dayBefore } from '../../../shared/time.ts';
import type { Trio } from '../../../battle/hero.ts';

/** What one player has done with one puzzle. Nothing in it changes once the puzzle is solved. */
export interface PuzzleRecord extends Signature {
  /** A rung of the ladder, such as "speed-2", or a day's puzzle, such as "daily-2021-06-14". */
  readonly puzzle: string;
  readonly misses: number;
  /** The teams that missed, each of which counts once. Older records have none. */
  readonly missedTeams?: readonly Trio<string>[];
  readonly hints: number;
  readonly solved: { readonly day: string; readonly team: Trio<string> } | null;
}

export const puzzleIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,32}$/));
export const teamNamesSchema = v.tuple([heroNameSchema, heroNameSchema, heroNameSchema]);

export const puzzleRecordSchema: v.GenericSchema<PuzzleRecord> = v.looseObject({
  player: nameSchema,
  playerId: v.optional(playerIdSchema),
  puzzle: puzzleIdSchema,
  misses: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  missedTeams: v.optional(v.array(teamNamesSchema)),
  hints: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  solved: v.nullable(v.object({ day: v.pipe(v.string(), v.isoDate()), team: teamNamesSchema })),
});

export const MOST_STARS = 3;
/** The most misses and hints, together, that cost only one star. */
const FORGIVEN_SLIPS = 2;

export function starsOf(record: PuzzleRecord | undefined): number {
  if (!record?.solved) return 0;
  const slips = record.misses + record.hints;
  return MOST_STARS - Number(slips > 0) - Number(slips > FORGIVEN_SLIPS);
}

export function dailyId(day: string): string {
  return `daily-${day}`;
}

export interface DailyStanding {
  readonly solvedToday: boolean;
  /** Days in a row whose puzzles are solved. Today's does not break it until the day is over. */
  readonly streak: number;
}

/** From one player's records. */
export function dailyStanding(records: readonly PuzzleRecord[], today: string): DailyStanding {
  const solved = new Set(records.filter((record) => record.solved).map(({ puzzle }) => puzzle));
  const solvedToday = solved.has(dailyId(today));
  let streak = Number(solvedToday);
  for (let day = dayBefore(today); solved.has(dailyId(day)); day = dayBefore(day)) streak++;
  return { solvedToday, streak };
}
