import { bestOf } from '../../../shared/lists.ts';
import { createRandom } from '../../../shared/random.ts';
import { winnerOf } from '../../../battle/closed-form.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import type { Hero, Team } from '../../../battle/hero.ts';
import { TICKS_PER_MINUTE } from '../../../battle/match.ts';
import { randomTeam, teamsOf } from '../../../battle/team.ts';

/** Find the team of the pool that beats the enemy in every environment. */
export interface Puzzle {
  readonly enemy: Team;
  readonly pool: readonly Hero[];
  /** In ticks. */
  readonly limit: number;
  /** All of them, and at least one. */
  readonly solutions: readonly Team[];
}

export interface Recipe {
  readonly seed: string;
  readonly poolSize: number;
  readonly mostSolutions: number;
}

const LIMIT = TICKS_PER_MINUTE;
const MOST_DEALS = 1000;

export const CHALLENGE_POOL = 6;
/** Of a large roster, so that the search takes a moment. */
const MOST_CANDIDATES = 25;

function beats(team: Team, enemy: Team): boolean {
  return ELEMENTS.every(
    (environment) => winnerOf({ teams: { a: team, b: enemy }, environment, limit: LIMIT }) === 'a',
  );
}

function solutionsOf(pool: readonly Hero[], enemy: Team): Team[] {
  return teamsOf(pool).filter((team) => beats(team, enemy));
}

/** Undefined if no team of the pool solves it. */
export function puzzleOf(enemy: Team, pool: readonly Hero[]): Puzzle | undefined {
  const solutions = solutionsOf(pool, enemy);
  return solutions.length > 0 ? { enemy, pool, limit: LIMIT, solutions } : undefined;
}

/** "Beat my team": one team that does, among the heroes that add the fewest other ways. */
export function challengeOf(enemy: Team, heroes: readonly Hero[]): Puzzle | undefined {
  const random = createRandom(enemy.map(({ name }) => name).join(), 'arena/challenge');
  const candidates = random.sample(heroes, Math.min(heroes.length, MOST_CANDIDATES));
  const solution = teamsOf(candidates).find((team) => beats(team, enemy));
  if (!solution) return undefined;
  const chosen = [...solution];
  while (chosen.length < Math.min(CHALLENGE_POOL, candidates.length)) {
    const decoys = candidates.filter((hero) => !chosen.includes(hero));
    chosen.push(bestOf(decoys, (hero) => -solutionsOf([...chosen, hero], enemy).length));
  }
  // In the roster's order, which tells nothing of the solution.
  return puzzleOf(
    enemy,
    heroes.filter((hero) => chosen.includes(hero)),
  );
}

/**
 * Deals an enemy, then grows a pool from the other heroes, passing over any that would let too many
 * teams win. Stored progress names puzzles by their seeds, so what a recipe gives must never change.
 */
export function generatePuzzle(
  heroes: readonly Hero[],
  { seed, poolSize, mostSolutions }: Recipe,
): Puzzle {
  const random = createRandom(seed, 'arena/puzzle');
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const enemy = randomTeam(heroes, random);
    const others = heroes.filter((hero) => !enemy.includes(hero));
    const chosen: Hero[] = [];
    for (const hero of random.sample(others, others.length)) {
      if (chosen.length === poolSize) break;
      if (solutionsOf([...chosen, hero], enemy).length <= mostSolutions) chosen.push(hero);
    }
    // In the roster's order, which tells nothing of how the pool grew.
    const pool = heroes.filter((hero) => chosen.includes(hero));
    const puzzle = puzzleOf(enemy, pool);
    if (puzzle && pool.length === poolSize) return puzzle;
  }
  throw new RangeError(`These heroes give no puzzle with a pool of ${poolSize}.`);
}

/** How many teams there are for each one that solves it. */
export function rarityOf({ pool, solutions }: Puzzle): number {
  return teamsOf(pool).length / solutions.length;
}

const RANKS = [
  { rank: 'Easy', upTo: 6 },
  { rank: 'Medium', upTo: 24 },
  { rank: 'Hard', upTo: 60 },
] as const;

export type Rank = (typeof RANKS)[number]['rank'] | 'Fiendish';

export function rankOf(puzzle: Puzzle): Rank {
  const rarity = rarityOf(puzzle);
  return RANKS.find(({ upTo }) => rarity <= upTo)?.rank ?? 'Fiendish';
}
