import { FIRST_RATING, ratingChange } from '../../../progress/rating.ts';
import { compareJson } from '../../../shared/join.ts';
import { difficultyOf, tierOf, type Tier } from './endless.ts';
import { isOver, slipsOf, type PuzzleRecord } from './progress.ts';

/** A puzzle is worth so many parts. Each miss or hint forfeits one, and giving up forfeits all. */
export const PARTS = 3;
/** So many first puzzles count double, so that the rating soon finds the player's level. */
export const PLACING_PUZZLES = 10;

/** What one endless puzzle has done to the rating so far. All are whole numbers. */
export interface RatingStep {
  readonly record: PuzzleRecord;
  readonly tier: Tier;
  readonly difficulty: number;
  readonly placing: boolean;
  readonly before: number;
  /** What a first try with no hint would add, and what giving up would take. */
  readonly stake: { readonly gain: number; readonly loss: number };
  /** Of the `PARTS`. */
  readonly forfeited: number;
  /** Taken as soon as a part is forfeited, so that leaving the puzzle saves nothing. */
  readonly lost: number;
  /** Given for the other parts, once it is solved. */
  readonly gained: number;
  readonly after: number;
}

function stepOf(record: PuzzleRecord, tier: Tier, before: number, placing: boolean): RatingStep {
  const difficulty = difficultyOf(tier);
  const weight = placing ? 2 : 1;
  const gain = Math.round(weight * ratingChange(before, difficulty, 'win'));
  const loss = Math.round(weight * -ratingChange(before, difficulty, 'loss'));
  const forfeited = record.gaveUp ? PARTS : Math.min(PARTS, slipsOf(record));
  const lost = Math.round((loss * forfeited) / PARTS);
  const gained = record.solved ? Math.round((gain * (PARTS - forfeited)) / PARTS) : 0;
  const after = before - lost + gained;
  const stake = { gain, loss };
  return { record, tier, difficulty, placing, before, stake, forfeited, lost, gained, after };
}

/** Two PCs, or two merged players, can each have had the same turn. */
function inOrderOfPlay(one: PuzzleRecord, other: PuzzleRecord): number {
  return (one.turn ?? 0) - (other.turn ?? 0) || compareJson(one.puzzle, other.puzzle);
}

/** From one player's records: a step for each endless puzzle that they were dealt, oldest first. */
export function ratingSteps(records: readonly PuzzleRecord[]): RatingStep[] {
  const steps: RatingStep[] = [];
  for (const record of records.toSorted(inOrderOfPlay)) {
    const tier = tierOf(record.puzzle);
    if (tier) steps.push(stepOf(record, tier, ratingAfter(steps), steps.length < PLACING_PUZZLES));
  }
  return steps;
}

export function ratingAfter(steps: readonly RatingStep[]): number {
  return steps.at(-1)?.after ?? FIRST_RATING;
}

export function peakRating(steps: readonly RatingStep[]): number {
  return steps.reduce((peak, { after }) => Math.max(peak, after), FIRST_RATING);
}

/** A puzzle that has only been looked at has not. */
export function hasCounted({ record, forfeited }: RatingStep): boolean {
  return isOver(record) || forfeited > 0;
}

/** The puzzle that must be solved or given up before another is dealt. */
export function openStep(steps: readonly RatingStep[]): RatingStep | undefined {
  return steps.findLast(({ record }) => !isOver(record));
}

/** An endless puzzle in play comes after all the others, also those that a join has since brought. */
export function withLatestTurn(record: PuzzleRecord, own: readonly PuzzleRecord[]): PuzzleRecord {
  if (!tierOf(record.puzzle) || isOver(record)) return record;
  const latest = own
    .filter(({ puzzle }) => puzzle !== record.puzzle)
    .reduce((most, { turn = 0 }) => Math.max(most, turn), 0);
  return (record.turn ?? 0) > latest ? record : { ...record, turn: latest + 1 };
}
