import { NPC_NAMES } from '../games/arena/players.ts';
import type { Outcome } from '../history/filter.ts';

export const FIRST_RATING = 1200;
/** The most that one match can move a rating. */
const K_FACTOR = 32;
const POINTS: Readonly<Record<Outcome, number>> = { win: 1, draw: 0.5, loss: 0 };

/** By name. The levels never move, so that a rating means the same on every PC. */
export const NPC_RATINGS: ReadonlyMap<string, number> = new Map([
  [NPC_NAMES.random, 1000],
  [NPC_NAMES.veteran, 1400],
  [NPC_NAMES.master, 1600],
  [NPC_NAMES.rival, 1600],
]);

/** How far wins against a fixed rating lead. Elo alone would let enough easy ones pass anyone. */
export function ceilingOver(fixed: number): number {
  return fixed + 400;
}

/** What a match adds to a player's Elo rating, and takes from a human opponent's. */
export function ratingChange(own: number, opponent: number, outcome: Outcome): number {
  const expected = 1 / (1 + 10 ** ((opponent - own) / 400));
  return K_FACTOR * (POINTS[outcome] - expected);
}
