import { itemAt } from '../../../shared/lists.ts';
import { weekdayOf } from '../../../shared/time.ts';
import { dailyId } from './progress.ts';
import type { Recipe } from './puzzle.ts';

/** From Monday to Sunday, harder as the week goes on. */
const WEEK = [
  { poolSize: 4, mostSolutions: 2 },
  { poolSize: 5, mostSolutions: 4 },
  { poolSize: 5, mostSolutions: 2 },
  { poolSize: 6, mostSolutions: 4 },
  { poolSize: 6, mostSolutions: 2 },
  { poolSize: 7, mostSolutions: 3 },
  { poolSize: 7, mostSolutions: 2 },
] as const;

/** For Five Houses, on a day such as "2021-06-14". */
export function dailyRecipe(day: string): Recipe {
  return { seed: dailyId(day), ...itemAt(WEEK, weekdayOf(day)) };
}
