import { FIRST_RATING, ratingChange } from '../../../progress/rating.ts';
import { compareJson } from '../../../shared/join.ts';
import { peakOf } from '../../../shared/lists.ts';
import { difficultyOf, tierOf, type Tier } from './endless.ts';
import { isOver, slipsOf, type PuzzleRecord } from './progress.ts';

/** A puzzle is worth so many parts. Each miss or hint forfeits one, and giving up forfeits all. */
export const PARTS = 3;
/** So many first puzzles count double, so that the rating soon finds the player's level. */
export const PLACING_PUZZLES = 10;

/** How the Elo formula shares a puzzle's points between what can be won and what can be lost. */
interface Stake {
  readonly points: number;
  /** The score that the rating foretells, from 0 to 1. */
  readonly expected: number;
  /** What a first try with no hint adds. */
  readonly gain: number;
  /** What giving up takes. */
  readonly loss: number;
}

/** What one endless puzzle has done to the rating so far, in whole points. */
export interface RatingStep {
  readonly record: PuzzleRecord;
  readonly tier: Tier;
  readonly before: number;
  readonly stake: Stake;
  /** Of the `PARTS`. */
  readonly forfeited: number;
  /** Taken as soon as a part is forfeited, so that leaving the puzzle saves nothing. */
  readonly lost: number;
  /** Given for the other parts, once it is solved. */
  readonly gained: number;
  readonly after: number;
}

function stakeOf(rating: number, tier: Tier, placing: boolean): Stake {
  const weight = placing ? 2 : 1;
  const toWin = weight * ratingChange(rating, difficultyOf(tier), 'win');
  const toLose = weight * -ratingChange(rating, difficultyOf(tier), 'loss');
  const [points, loss] = [Math.round(toWin + toLose), Math.round(toLose)];
  return { points, expected: toLose / points, gain: points - loss, loss };
}

function partsOf(points: number, parts: number): number {
  return Math.round((points * Math.min(parts, PARTS)) / PARTS);
}

function stepOf(record: PuzzleRecord, tier: Tier, before: number, placing: boolean): RatingStep {
  const stake = stakeOf(before, tier, placing);
  const forfeited = record.gaveUp ? PARTS : Math.min(PARTS, slipsOf(record));
  const lost = partsOf(stake.loss, forfeited);
  const gained = record.solved ? partsOf(stake.gain, PARTS - forfeited) : 0;
  return { record, tier, before, stake, forfeited, lost, gained, after: before - lost + gained };
}

/** What the next move would add to the rating, or take from it, in a puzzle that is in play. */
export function prospectsOf({
  stake,
  forfeited,
  lost,
}: RatingStep): Record<'solve' | 'slip' | 'giveUp', number> {
  return {
    solve: partsOf(stake.gain, PARTS - forfeited),
    slip: partsOf(stake.loss, forfeited + 1) - lost,
    giveUp: stake.loss - lost,
  };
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
  const others = own.filter(({ puzzle }) => puzzle !== record.puzzle);
  const latest = peakOf(others, ({ turn = 0 }) => turn);
  return (record.turn ?? 0) > latest ? record : { ...record, turn: latest + 1 };
}
