import type { Grade } from '../../../shared/grades.ts';
import { itemWhere } from '../../../shared/lists.ts';
import { roundToHundredths } from '../../../shared/numbers.ts';

/** From best to worst. A choice gets the first grade whose `mostLost` covers the score it lost. */
export const GRADES = [
  { name: 'Best', mostLost: 0 },
  { name: 'Good', mostLost: 0.1 },
  { name: 'Inaccuracy', mostLost: 0.3 },
  { name: 'Mistake', mostLost: 0.6 },
  { name: 'Blunder', mostLost: Infinity },
] as const;

/** A choice, measured against the best one that was open. */
export interface Graded {
  /** What the choice scores against best play. */
  readonly score: number;
  /** What the best choice scores. */
  readonly bestScore: number;
  /** The difference, to two decimals, so that the figure shown always lies in its grade's band. */
  readonly lost: number;
  readonly grade: Grade;
}

export function gradeScore(score: number, bestScore: number): Graded {
  const lost = roundToHundredths(Math.max(0, bestScore - score));
  const band = itemWhere(GRADES, ({ mostLost }) => lost <= mostLost);
  return { score, bestScore, lost, grade: band.name };
}
