import { itemAt } from '../../../shared/lists.ts';
import type { Side } from '../../../shared/sides.ts';
import { ordersOf } from '../analysis/orders.ts';
import { strongestHeroes } from '../analysis/strength.ts';
import { TEAM_SIZE, trioOf, type Hero, type Team } from '../../../battle/hero.ts';
import type { MatchSetup } from '../../../battle/match.ts';
import { changeSize } from './change.ts';
import { weighLuck, withTeam, type Luck } from './luck.ts';

/** Every spare hero is tried alone, but two or three at once only from among this many. */
const MOST_COMBINED = 40;

/** Another team in the same match, and how it would have done. */
export interface Alternative extends Luck {
  readonly team: Team;
}

export interface SmallestChange {
  /** Undefined when no team would have done better. */
  readonly alternative: Alternative | undefined;
  /** False when the search came to combine new heroes, and kept to the strongest. */
  readonly exact: boolean;
  /** With no alternative: what a team that does better in the other respect would give up. */
  readonly price?: 'score' | 'result';
}

function* choose(heroes: readonly Hero[], count: number, from = 0): Generator<Hero[]> {
  if (count === 0) yield [];
  for (let at = from; count > 0 && at < heroes.length; at++) {
    for (const rest of choose(heroes, count - 1, at + 1)) yield [itemAt(heroes, at), ...rest];
  }
}

/** Every team with exactly `count` of the spare heroes, and the rest from `own`. */
function* teamsWith(own: Team, spare: readonly Hero[], count: number): Generator<Team> {
  for (const kept of choose(own, TEAM_SIZE - count)) {
    for (const added of choose(spare, count)) yield* ordersOf(trioOf([...kept, ...added]));
  }
}

/**
 * The smallest change to a side's team that betters the result without lowering the score. Failing
 * that, as after a win, the smallest that raises the score and keeps the result.
 */
export function smallestChange(
  setup: MatchSetup,
  side: Side,
  spare: readonly Hero[],
): SmallestChange {
  const own = setup.teams[side];
  const played = weighLuck(setup, side);
  if (played.score === 1) return { alternative: undefined, exact: true };

  const mends = ({ result }: Luck): number => Number(result > played.result);
  const advantage = (one: Alternative, other: Alternative): number =>
    mends(one) - mends(other) ||
    changeSize(own, other.team) - changeSize(own, one.team) ||
    one.result - other.result ||
    one.score - other.score;

  let best: Alternative | undefined;
  let price: SmallestChange['price'];
  for (let count = 0; count <= TEAM_SIZE; count++) {
    const pool = count > 1 ? strongestHeroes(spare, setup.limit, MOST_COMBINED) : spare;
    for (const team of teamsWith(own, pool, count)) {
      const tried = { team, ...weighLuck(withTeam(setup, side, team), side) };
      if (tried.score > played.score && tried.result < played.result) price = 'result';
      if (tried.result > played.result && tried.score < played.score) price ??= 'score';
      if (tried.result < played.result || tried.score < played.score) continue;
      if (tried.result === played.result && tried.score === played.score) continue;
      if (!best || advantage(tried, best) > 0) best = tried;
    }
    if (best && (mends(best) || played.result === 1)) {
      return { alternative: best, exact: pool.length === spare.length };
    }
  }
  const exact = spare.length <= MOST_COMBINED;
  return best ? { alternative: best, exact } : { alternative: undefined, exact, price };
}
