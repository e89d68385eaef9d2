import { itemAt, sum } from '../../../shared/lists.ts';
import { fail, ok, type Result } from '../../../shared/result.ts';
import { bySlot, TEAM_SIZE, type Hero } from '../../../battle/hero.ts';
import type { Mix } from './odds.ts';
import type { Lineup } from './pair-table.ts';
import { SMALL_POOL, solvePool, type PoolMix } from './pool.ts';
import { rankHeroes } from './strength.ts';
import { startTimer, type Watch } from './watch.ts';

/** A hero is viable if some team with it scores at least this against the unbeatable mix. */
export const VIABLE_SCORE = -0.05;

const SOLVE_ALLOWANCE_MS = 10_000;
const ROUNDING = 1e-9;

/** A larger roster is solved for ever more of its strongest heroes, and last for them all. */
const WIDER_POOLS = [40, 80];

/** Past this, one pass over every team would outlast the allowance. */
const LARGEST_POOL = 400;

export interface Standing {
  readonly name: string;
  /** The chance that the mix fields this hero. */
  readonly share: number;
  /** The most that a team with this hero scores against the mix. */
  readonly bestScore: number;
  readonly viable: boolean;
}

export interface Solution {
  /** True when every team of the roster was tried, and none beats the mix. */
  readonly exact: boolean;
  /** Most played first. */
  readonly mix: Mix;
  /** One for each hero that the solver kept to: all of them when `exact`. */
  readonly standings: readonly Standing[];
}

export function standingsOf(heroes: readonly Hero[], found: PoolMix): Standing[] {
  const weightOf = (counts: (lineup: Lineup) => boolean): number =>
    sum(found.weights.filter((_, team) => counts(itemAt(found.lineups, team))));
  // Dividing by it makes the share of a hero in every team exactly 1.
  const total = sum(found.weights);
  return Array.from(found.bestScores, (bestScore, hero) => ({
    name: itemAt(heroes, hero).name,
    share: weightOf((lineup) => lineup.includes(hero)) / total,
    bestScore,
    viable: bestScore >= VIABLE_SCORE - ROUNDING,
  }));
}

function toSolution(heroes: readonly Hero[], found: PoolMix): Solution {
  const mix = found.lineups.map((lineup, index) => ({
    team: bySlot((slot) => itemAt(heroes, lineup[slot])),
    weight: itemAt(found.weights, index),
  }));
  return {
    exact: found.bestScores.length === heroes.length,
    mix: mix.sort((one, other) => other.weight - one.weight),
    standings: standingsOf(heroes, found),
  };
}

/** Runs a search to its end. Progress is the share of the gap to an unbeatable mix that is closed. */
export function finishSearch(
  search: ReturnType<typeof solvePool>,
  report?: (fraction: number) => void,
): PoolMix {
  let gap = 1;
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    gap = Math.min(gap, step.value ?? gap);
    report?.(1 - Math.sqrt(gap));
  }
}

function solveLarge(heroes: readonly Hero[], limit: number, watch: Watch): Solution {
  const isOutOfTime = startTimer(watch, SOLVE_ALLOWANCE_MS);
  const ranked = rankHeroes(heroes, limit);
  const sizes = WIDER_POOLS.filter((size) => size < heroes.length);
  if (heroes.length <= LARGEST_POOL) sizes.push(heroes.length);

  let found = finishSearch(solvePool(ranked.slice(0, SMALL_POOL), limit), isOutOfTime);
  for (const size of sizes) {
    const search = solvePool(ranked.slice(0, size), limit, found.lineups);
    let step = search.next();
    while (!step.done && !isOutOfTime()) step = search.next();
    if (!step.done) break;
    found = step.value;
  }
  return toSolution(ranked, found);
}

/**
 * Finds the unbeatable mix. Up to 20 heroes it is always exact; beyond that it is exact where ten
 * seconds allow, and otherwise unbeatable among the strongest heroes.
 */
export function solveRoster(
  heroes: readonly Hero[],
  limit: number,
  watch: Watch,
): Result<Solution> {
  if (heroes.length < TEAM_SIZE) {
    return fail('roster-too-small', { size: TEAM_SIZE, count: heroes.length });
  }
  if (heroes.length > SMALL_POOL) return ok(solveLarge(heroes, limit, watch));
  return ok(toSolution(heroes, finishSearch(solvePool(heroes, limit), watch.report)));
}
