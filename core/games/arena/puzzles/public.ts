// The package's `puzzles`.
export { solves, type Rule } from './attempt.ts';
export { dailyRecipe } from './daily.ts';
export { generatePuzzle, type Puzzle, type Recipe } from './puzzle.ts';
