import type { Hero } from '../../../battle/hero.ts';
import { createRandom } from '../../../shared/random.ts';
import { generatePuzzle, type Puzzle } from './puzzle.ts';

/** All that an endless puzzle's difficulty is measured by. */
export interface Tier {
  readonly poolSize: number;
  /** Just so many teams solve it. */
  readonly solutions: number;
}

/** Stored ids name these, so none may be taken away. */
export const TIERS: readonly Tier[] = [
  { poolSize: 3, counts: [3, 2, 1] },
  { poolSize: 4, counts: [6, 5, 4, 3, 2, 1] },
  { poolSize: 5, counts: [4, 3, 2, 1] },
  { poolSize: 6, counts: [3, 2, 1] },
  { poolSize: 7, counts: [3, 2, 1] },
].flatMap(({ poolSize, counts }) => counts.map((solutions) => ({ poolSize, solutions })));

/** The difficulty if every team solved it, and what each halving of their share adds. */
export const DIFFICULTY = { base: 600, perDoubling: 200 } as const;
/** The next puzzle is of one of so many tiers, the nearest to the player's rating. */
const NEAREST_TIERS = 3;

export function teamsIn({ poolSize }: Tier): number {
  return poolSize * (poolSize - 1) * (poolSize - 2);
}

/** On the scale of the puzzle rating. */
export function difficultyOf(tier: Tier): number {
  const doublings = Math.log2(teamsIn(tier) / tier.solutions);
  return Math.round(DIFFICULTY.base + DIFFICULTY.perDoubling * doublings);
}

function prefixOf({ poolSize, solutions }: Tier): string {
  return `endless-${poolSize}-${solutions}-`;
}

const TIERS_BY_PREFIX = new Map(TIERS.map((tier) => [prefixOf(tier), tier]));

/** Undefined for the id of any other kind of puzzle. */
export function tierOf(id: string): Tier | undefined {
  return TIERS_BY_PREFIX.get(id.slice(0, id.lastIndexOf('-') + 1));
}

/** The id of a puzzle near this rating, such as "endless-5-2-9f3a61c07b2e". */
export function endlessIdNear(rating: number, seed: string): string {
  const distance = (tier: Tier): number => Math.abs(difficultyOf(tier) - rating);
  const nearest = TIERS.toSorted((one, other) => distance(one) - distance(other));
  return prefixOf(createRandom(seed, 'arena/endless').pick(nearest.slice(0, NEAREST_TIERS))) + seed;
}

/** Deals until a puzzle has just the solutions that its id names. What an id gives must never change. */
export function endlessPuzzle(heroes: readonly Hero[], id: string): Puzzle {
  const tier = tierOf(id);
  if (!tier) throw new RangeError(`${id} names no endless puzzle.`);
  const { poolSize, solutions } = tier;
  for (let deal = 0; ; deal++) {
    const recipe = { seed: `${id}/${deal}`, poolSize, mostSolutions: solutions };
    const puzzle = generatePuzzle(heroes, recipe);
    if (puzzle.solutions.length === solutions) return puzzle;
  }
}
