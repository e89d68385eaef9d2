import { itemAt } from '../../../shared/lists.ts';
import { fail, ok, type Result } from '../../../shared/result.ts';
import { STAT_LIMITS, TEAM_SIZE, type Hero } from '../../../battle/hero.ts';
import { profileOf } from '../../../battle/closed-form.ts';
import { SMALL_POOL, solvePool } from './pool.ts';
import { finishSearch, standingsOf, type Standing } from './solve.ts';
import { pairMargin } from './strength.ts';

const MOST_BALANCED_HEROES = SMALL_POOL;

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

interface Attempt {
  readonly heroes: readonly Hero[];
  readonly standings: readonly Standing[];
  readonly viableCount: number;
}

/** Solved afresh, so that of several unbeatable mixes it meets the one that `solveRoster` gives. */
function attempt(heroes: readonly Hero[], limit: number): Attempt {
  const found = finishSearch(solvePool(heroes, limit));
  const standings = standingsOf(heroes, found);
  const viableCount = standings.filter(({ viable }) => viable).length;
  return { heroes, standings, viableCount };
}

function withHealth(hero: Hero, health: number): Hero {
  const { min, max } = STAT_LIMITS.health;
  const rounded = health < WHOLE_HEALTH ? Math.round(health * 100) / 100 : Math.round(health);
  return { ...hero, health: Math.min(max, Math.max(min, rounded)) };
}

/** Moves each hero's health by e to the power of its nudge, keeping the middle hero's as it is. */
function nudge(heroes: readonly Hero[], nudges: readonly number[]): Hero[] {
  const middle = itemAt(
    nudges.toSorted((one, other) => one - other),
    nudges.length >> 1,
  );
  return heroes.map((hero, index) =>
    withHealth(hero, hero.health * Math.exp(itemAt(nudges, index) - middle)),
  );
}

function marginsOf(heroes: readonly Hero[], limit: number): number[] {
  const panel = heroes.map(profileOf);
  return panel.map((hero) => pairMargin(hero, panel, limit));
}

/** Health with which each hero, fighting alone, about breaks even against the others. */
function evenOut(start: readonly Hero[], limit: number): readonly Hero[] {
  let heroes = start;
  for (let pass = 0; pass < EVENING_PASSES; pass++) {
    heroes = nudge(
      heroes,
      marginsOf(heroes, limit).map((margin) => -margin),
    );
  }
  return heroes;
}

function nudgeByUse({ heroes, standings }: Attempt, round: number): Hero[] {
  const fairShare = TEAM_SIZE / heroes.length;
  const nudges = standings.map(
    ({ bestScore, share }) => -bestScore * NUDGE.weak - (share - fairShare) * NUDGE.overused,
  );
  return nudge(
    heroes,
    nudges.map((amount) => amount * NUDGE.fading ** round),
  );
}

/** Gives each hero that was not mended its own health back, unless that costs another hero. */
function spareUnmended(best: Attempt, original: readonly Hero[], limit: number): Attempt {
  if (best.viableCount === original.length) return best;
  const heroes = best.standings.map(({ viable }, index) =>
    itemAt(viable ? best.heroes : original, index),
  );
  const spared = attempt(heroes, limit);
  return spared.viableCount < best.viableCount ? best : spared;
}

/**
 * Proposes health that makes every hero viable, by solving the roster and nudging the weak up and
 * the much-used down, round after round. If that never gets there, it gives its best round.
 */
export function balanceRoster(
  heroes: readonly Hero[],
  limit: number,
  report?: (fraction: number) => void,
): Result<BalancedHero[]> {
  if (heroes.length < TEAM_SIZE || heroes.length > MOST_BALANCED_HEROES) {
    return fail('balance-size', {
      least: TEAM_SIZE,
      most: MOST_BALANCED_HEROES,
      count: heroes.length,
    });
  }
  const original = attempt(heroes, limit);
  const isUneven = Math.min(...marginsOf(heroes, limit)) < FAR_BEHIND;
  let latest = original;
  let best = original;
  for (let round = 0; round < MOST_ROUNDS && best.viableCount < heroes.length; round++) {
    const mended = best.viableCount / heroes.length;
    report?.(1 - (1 - mended ** 2) * (1 - round / MOST_ROUNDS));
    const trial = round === 0 && isUneven ? evenOut(heroes, limit) : nudgeByUse(latest, round);
    latest = attempt(trial, limit);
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
