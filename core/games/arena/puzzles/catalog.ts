import { dailyRecipe } from './daily.ts';
import { endlessPuzzle, tierOf } from './endless.ts';
import { LADDER, type BundledRosters, type Rung } from './ladder.ts';
import { dayOf } from './progress.ts';
import { generatePuzzle, type Puzzle } from './puzzle.ts';

export function ladderPuzzle(rosters: BundledRosters, { roster, recipe }: Rung): Puzzle {
  return generatePuzzle(rosters[roster], recipe);
}

export function dailyPuzzle(rosters: BundledRosters, day: string): Puzzle {
  return generatePuzzle(rosters.fiveHouses, dailyRecipe(day));
}

/** Any puzzle, by the name that progress is stored under. */
export function findPuzzle(rosters: BundledRosters, id: string): Puzzle | undefined {
  const rung = LADDER.find((one) => one.id === id);
  if (rung) return ladderPuzzle(rosters, rung);
  if (tierOf(id)) return endlessPuzzle(rosters.fiveHouses, id);
  const day = dayOf(id);
  return day === undefined ? undefined : dailyPuzzle(rosters, day);
}
