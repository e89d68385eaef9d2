import type { Outcome } from '../history/filter.ts';

export const FIRST_RATING = 1200;
/** The most that one match can move a rating. */
const K_FACTOR = 32;
const POINTS: Readonly<Record<Outcome, number>> = { win: 1, draw: 0.5, loss: 0 };

/** What a match adds to a player's Elo rating, and takes from the opponent's. */
export function ratingChange(own: number, opponent: number, outcome: Outcome): number {
  const expected = 1 / (1 + 10 ** ((opponent - own) / 400));
  return K_FACTOR * (POINTS[outcome] - expected);
}
