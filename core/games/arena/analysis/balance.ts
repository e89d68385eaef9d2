import { itemAt } from '../../../shared/lists.ts';
import { fail, ok, type Result } from '../../../shared/result.ts';
import { STAT_LIMITS, TEAM_SIZE, type Hero } from '../../../battle/hero.ts';
import { profileOf } from '../../../battle/closed-form.ts';
import type { Lineup } from './pair-table.ts';
import { SMALL_POOL, solvePool } from './pool.ts';
import { finishSearch, standingsOf, type Standing } from './solve.ts';
import { pairMargin } from './strength.ts';

const MOST_BALANCED_HEROES = 30;

const MOST_ROUNDS = 40;
const EVENING_PASSES = 40;

/** A roster with a pair margin below this is evened out first: nudges would take too long. */
const FAR_BEHIND = -0.15;

/** Health grows by this share of what a hero's best team loses by, and shrinks with overuse. */
const NUDGE = { weak: 0.15, overused: 0.05, fading: 0.96 };

/** From here up, health is proposed in whole numbers. */
const WHOLE_HEALTH = 100;

export interface BalancedHero {
  /** With the proposed health. */
  readonly hero: Hero;
  readonly healthBefore: number;
  readonly before: Standing;
  /** A hero that is still not viable is one that Balance could not mend. */
  readonly after: Standing;
}

export interface BalanceTask {
  readonly heroes: readonly Hero[];
  readonly limit: number;
  /** The names of the heroes that must stay as they are. */
  readonly locked: readonly string[];
}

interface Attempt {
  readonly heroes: readonly Hero[];
  readonly standings: readonly Standing[];
  readonly viableCount: number;
  readonly lineups: readonly Lineup[];
}

/**
 * A small roster is solved afresh, so that of several unbeatable mixes it meets the one that
 * `solveRoster` gives. A larger one starts from the teams of the attempt before, for speed.
 */
function attempt(heroes: readonly Hero[], limit: number, before?: Attempt): Attempt {
  const opening = heroes.length > SMALL_POOL ? before?.lineups : undefined;
  const found = finishSearch(solvePool(heroes, limit, opening));
  const standings = standingsOf(heroes, found);
  const viableCount = standings.filter(({ viable }) => viable).length;
  return { heroes, standings, viableCount, lineups: found.lineups };
}

function withHealth(hero: Hero, health: number): Hero {
  const { min, max } = STAT_LIMITS.health;
  const rounded = health < WHOLE_HEALTH ? Math.round(health * 100) / 100 : Math.round(health);
  return { ...hero, health: Math.min(max, Math.max(min, rounded)) };
}

/**
 * Moves each hero's health by e to the power of its nudge, less that of the middle hero. With locks
 * that is the middle locked one, so that the others come to meet the locked.
 */
function nudge(
  heroes: readonly Hero[],
  nudges: readonly number[],
  locked: readonly string[],
): Hero[] {
  const held = nudges.filter((_, index) => locked.includes(itemAt(heroes, index).name));
  const anchors = (held.length > 0 ? held : nudges).toSorted((one, other) => one - other);
  const middle = itemAt(anchors, anchors.length >> 1);
  return heroes.map((hero, index) =>
    locked.includes(hero.name)
      ? hero
      : withHealth(hero, hero.health * Math.exp(itemAt(nudges, index) - middle)),
  );
}

function marginsOf(heroes: readonly Hero[], limit: number): number[] {
  const panel = heroes.map(profileOf);
  return panel.map((hero) => pairMargin(hero, panel, limit));
}

/** Health with which each hero, fighting alone, about breaks even against the others. */
function evenOut({ heroes: start, limit, locked }: BalanceTask): readonly Hero[] {
  let heroes = start;
  for (let pass = 0; pass < EVENING_PASSES; pass++) {
    heroes = nudge(
      heroes,
      marginsOf(heroes, limit).map((margin) => -margin),
      locked,
    );
  }
  return heroes;
}

function nudgeByUse(
  { heroes, standings }: Attempt,
  round: number,
  locked: readonly string[],
): Hero[] {
  const fairShare = TEAM_SIZE / heroes.length;
  const nudges = standings.map(
    ({ bestScore, share }) => -bestScore * NUDGE.weak - (share - fairShare) * NUDGE.overused,
  );
  return nudge(
    heroes,
    nudges.map((amount) => amount * NUDGE.fading ** round),
    locked,
  );
}

/** Gives each hero that was not mended its own health back, unless that costs another hero. */
function spareUnmended(best: Attempt, original: readonly Hero[], limit: number): Attempt {
  if (best.viableCount === original.length) return best;
  const heroes = best.standings.map(({ viable }, index) =>
    itemAt(viable ? best.heroes : original, index),
  );
  const spared = attempt(heroes, limit, best);
  return spared.viableCount < best.viableCount ? best : spared;
}

/**
 * Proposes health that makes every hero viable, by solving the roster and nudging the weak up and
 * the much-used down, round after round. If that never gets there, it gives its best round.
 */
export function balanceAroundLocks(
  task: BalanceTask,
  report?: (fraction: number) => void,
  most = MOST_BALANCED_HEROES,
): Result<BalancedHero[]> {
  const { heroes, limit, locked } = task;
  if (heroes.length < TEAM_SIZE || heroes.length > most) {
    return fail('balance-size', { least: TEAM_SIZE, most, count: heroes.length });
  }
  const rounds = heroes.every(({ name }) => locked.includes(name)) ? 0 : MOST_ROUNDS;
  const original = attempt(heroes, limit);
  const isUneven = Math.min(...marginsOf(heroes, limit)) < FAR_BEHIND;
  let latest = original;
  let best = original;
  for (let round = 0; round < rounds && best.viableCount < heroes.length; round++) {
    const mended = best.viableCount / heroes.length;
    report?.(1 - (1 - mended ** 2) * (1 - round / MOST_ROUNDS));
    const trial = round === 0 && isUneven ? evenOut(task) : nudgeByUse(latest, round, locked);
    latest = attempt(trial, limit, latest);
    if (latest.viableCount > best.viableCount) best = latest;
  }
  const proposal = spareUnmended(best, heroes, limit);
  return ok(
    proposal.heroes.map((hero, index) => ({
      hero,
      healthBefore: itemAt(heroes, index).health,
      before: itemAt(original.standings, index),
      after: itemAt(proposal.standings, index),
    })),
  );
}

/** Balance with no locks, for up to 20 heroes. */
export function balanceRoster(
  heroes: readonly Hero[],
  limit: number,
  report?: (fraction: number) => void,
): Result<BalancedHero[]> {
  return balanceAroundLocks({ heroes, limit, locked: [] }, report, SMALL_POOL);
}
