import { solveOrders } from '../games/arena/analysis/orders.ts';
import { draftPicks, nextTurn, openHeroes } from '../games/arena/draft.ts';
import { ELEMENTS } from '../battle/elements.ts';
import { trioOf, type Hero, type Team } from '../battle/hero.ts';
import { playMatch, type MatchSetup } from '../battle/match.ts';
import type { Draft } from '../games/arena/record.ts';
import { sum } from '../shared/lists.ts';

/** Side A's result, blow by blow: 1, 0 or −1. */
export function engineResult(setup: MatchSetup): number {
  const { survivors } = playMatch(setup);
  return Math.sign(survivors.a - survivors.b);
}

export function engineScore(a: Team, b: Team, limit: number): number {
  const results = ELEMENTS.map((environment) =>
    engineResult({ teams: { a, b }, environment, limit }),
  );
  return sum(results) / results.length;
}

/** Side A's value by plain minimax, with no pruning and no tables. */
export function minimax(heroes: readonly Hero[], draft: Draft): number {
  const turn = nextTurn(draft);
  if (!turn) {
    const { a, b } = draftPicks(draft, heroes);
    const own = trioOf(a);
    const enemy = trioOf(b);
    return solveOrders(own, enemy, 1000).value;
  }
  const values = openHeroes(draft, heroes).map(({ name }) =>
    minimax(heroes, { ...draft, steps: [...draft.steps, name] }),
  );
  return turn.side === 'a' ? Math.max(...values) : Math.min(...values);
}
