import { itemAt } from '../../../shared/lists.ts';
import { otherSide, type Side } from '../../../shared/sides.ts';
import { TEAM_SIZE } from '../../../battle/hero.ts';
import type { Match, Pair } from '../../../battle/match.ts';

export interface DecidingPair {
  readonly pair: Pair;
  /**
   * Of a win: the `only` pair that the winner took, the `closer` of two, or the second of a `sweep`.
   * Of a draw: the pair that the `clock` stopped, the one that made it `level`, or the last of a
   * match in which `all-fell`.
   */
  readonly reason: 'only' | 'closer' | 'sweep' | 'clock' | 'level' | 'all-fell';
}

/** The side whose hero alone outlived the pair. */
export function pairWinner({ fallen }: Pair): Side | undefined {
  return fallen.length === 1 ? otherSide(itemAt(fallen, 0)) : undefined;
}

function decidingDraw({ pairs, timedOut }: Match): DecidingPair {
  const last = itemAt(pairs, pairs.length - 1);
  if (timedOut) return { pair: last, reason: 'clock' };
  const leveller = pairs.findLast(pairWinner);
  return leveller ? { pair: leveller, reason: 'level' } : { pair: last, reason: 'all-fell' };
}

export function decidingPair(match: Match): DecidingPair {
  const { winner, pairs, fighters } = match;
  if (winner === 'draw') return decidingDraw(match);
  const won = pairs.filter((pair) => pairWinner(pair) === winner);
  if (won.length === TEAM_SIZE) return { pair: itemAt(won, 1), reason: 'sweep' };
  const shareLeft = ({ slot }: Pair): number =>
    fighters[winner][slot].healthLeft / fighters[winner][slot].stats.health;
  won.sort((one, other) => shareLeft(one) - shareLeft(other));
  return { pair: itemAt(won, 0), reason: won.length === 1 ? 'only' : 'closer' };
}
