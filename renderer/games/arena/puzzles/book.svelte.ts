import { bySlot, type Team } from '../../../../core/battle/hero.ts';
import { dailyPuzzle, ladderPuzzle } from '../../../../core/games/arena/puzzles/catalog.ts';
import { endlessPuzzle } from '../../../../core/games/arena/puzzles/endless.ts';
import { LADDER, type Rung } from '../../../../core/games/arena/puzzles/ladder.ts';
import {
  dailyId,
  dailyStanding,
  markOfDay,
  starsOf,
  type DailyStanding,
  type DayMark,
  type PuzzleRecord,
} from '../../../../core/games/arena/puzzles/progress.ts';
import type { Puzzle } from '../../../../core/games/arena/puzzles/puzzle.ts';
import { ratingSteps, type RatingStep } from '../../../../core/games/arena/puzzles/rating.ts';
import { climbOf, type Climb } from '../../../../core/games/arena/puzzles/summary.ts';
import type { Result } from '../../../../core/shared/result.ts';
import { FIVE_HOUSES, STOCK_HEROES } from '../../../heroes/bundled.ts';
import { request } from '../../../shell/bridge.ts';
import { today } from '../../../shell/today.ts';

const ROSTERS = { stock: STOCK_HEROES, fiveHouses: FIVE_HOUSES };

export interface Page {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** Only the ladder's puzzles have one. */
  readonly rung?: Rung;
  /** Only a daily puzzle has one. */
  readonly day?: string;
  /** Whose team it is, in a puzzle that came as a code. */
  readonly author?: string;
}

export function pageOf(rung: Rung): Page {
  return { id: rung.id, puzzle: ladderPuzzle(ROSTERS, rung), rung };
}

export function pageOfDay(day: string): Page {
  return { id: dailyId(day), puzzle: dailyPuzzle(ROSTERS, day), day };
}

/** The puzzles, with what the player has made of them. */
export class PuzzleBook {
  #records = $state.raw<readonly PuzzleRecord[]>([]);
  /** One for each endless puzzle, oldest first. */
  readonly steps: readonly RatingStep[] = $derived(ratingSteps(this.#records));

  constructor(records: readonly PuzzleRecord[]) {
    this.#records = records;
  }

  get standing(): DailyStanding {
    return dailyStanding(this.#records, today());
  }

  recordOf(id: string): PuzzleRecord | undefined {
    return this.#records.find(({ puzzle }) => puzzle === id);
  }

  /** 0 until it is solved. */
  starsOf(id: string): number {
    return starsOf(this.recordOf(id));
  }

  markOf(day: string): DayMark {
    return markOfDay(day, this.recordOf(dailyId(day)), today());
  }

  /** Only an endless puzzle has one. */
  stepOf(id: string): RatingStep | undefined {
    return this.steps.findLast(({ record }) => record.puzzle === id);
  }

  climb(rungs: readonly Rung[] = LADDER): Climb {
    return climbOf(this.#records, rungs);
  }

  /** The first unsolved rung after this one, going round to the start. */
  nextRung(after?: Rung): Rung | undefined {
    const later = LADDER.slice(after ? LADDER.indexOf(after) + 1 : 0);
    return [...later, ...LADDER].find(({ id }) => this.starsOf(id) === 0);
  }

  /** Records may have arrived from another PC. */
  async reload(): Promise<void> {
    this.#records = await request('puzzles:progress');
  }

  /** The endless puzzle in play, or else a new one. */
  async deal(): Promise<Page> {
    const record = await request('puzzles:deal');
    this.#keep(record);
    return { id: record.puzzle, puzzle: endlessPuzzle(FIVE_HOUSES, record.puzzle) };
  }

  async open(id: string): Promise<void> {
    await request('puzzles:open', id);
  }

  async attempt(id: string, team: Team): Promise<void> {
    this.#adopt(
      await request('puzzles:try', { puzzle: id, team: bySlot((slot) => team[slot].name) }),
    );
  }

  async countHint(id: string): Promise<void> {
    this.#adopt(await request('puzzles:count-hint', id));
  }

  async giveUp(id: string): Promise<void> {
    this.#adopt(await request('puzzles:give-up', id));
  }

  #adopt(reply: Result<PuzzleRecord>): void {
    if (!reply.ok) throw new Error(reply.error.message);
    this.#keep(reply.value);
  }

  #keep(record: PuzzleRecord): void {
    this.#records = [...this.#records.filter(({ puzzle }) => puzzle !== record.puzzle), record];
  }
}
