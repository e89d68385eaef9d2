import { bySide, SIDES, type Side, type Sides } from '../../shared/sides.ts';
import type { Winner } from '../../battle/match.ts';

export const SERIES_LENGTHS = [1, 3, 5] as const;
export type SeriesLength = (typeof SERIES_LENGTHS)[number];

export interface SeriesScore {
  readonly wins: Sides<number>;
  readonly winsNeeded: number;
  readonly champion: Side | undefined;
}

/** A best of three goes to the first side with two wins. A draw counts for neither. */
export function seriesScore(winners: readonly Winner[], bestOf: SeriesLength): SeriesScore {
  const wins = bySide((side) => winners.filter((winner) => winner === side).length);
  const winsNeeded = Math.ceil(bestOf / 2);
  return { wins, winsNeeded, champion: SIDES.find((side) => wins[side] >= winsNeeded) };
}
