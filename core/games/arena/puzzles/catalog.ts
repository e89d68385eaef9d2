import { isDay } from '../../../shared/time.ts';
import { dailyRecipe } from './daily.ts';
import { LADDER, type BundledRosters, type Rung } from './ladder.ts';
import { dailyId } from './progress.ts';
import { generatePuzzle, type Puzzle } from './puzzle.ts';

export function ladderPuzzle(rosters: BundledRosters, { roster, recipe }: Rung): Puzzle {
  return generatePuzzle(rosters[roster], recipe);
}

export function dailyPuzzle(rosters: BundledRosters, day: string): Puzzle {
  return generatePuzzle(rosters.fiveHouses, dailyRecipe(day));
}

/** A rung of the ladder or a day's puzzle, by the name that progress is stored under. */
export function findPuzzle(rosters: BundledRosters, id: string): Puzzle | undefined {
  const rung = LADDER.find((one) => one.id === id);
  if (rung) return ladderPuzzle(rosters, rung);
  const day = id.slice(dailyId('').length);
  return id === dailyId(day) && isDay(day) ? dailyPuzzle(rosters, day) : undefined;
}
