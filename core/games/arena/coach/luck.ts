import { itemAt, sum } from '../../../shared/lists.ts';
import type { Side } from '../../../shared/sides.ts';
import { winnerOf } from '../../../battle/closed-form.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import type { Team } from '../../../battle/hero.ts';
import type { MatchSetup } from '../../../battle/match.ts';

/** A win, a draw or a loss. */
export type Points = 1 | 0 | -1;

/** One side's result, split into what the teams made likely and what the environment added. */
export interface Luck {
  /** The result in each environment, in the order of `ELEMENTS`. */
  readonly results: readonly Points[];
  /** The result in the environment that was drawn: `score + luck`. */
  readonly result: Points;
  /** The average of `results`. */
  readonly score: number;
  readonly luck: number;
}

function pointsFor(side: Side, setup: MatchSetup): Points {
  const winner = winnerOf(setup);
  if (winner === 'draw') return 0;
  return winner === side ? 1 : -1;
}

export function weighLuck(setup: MatchSetup, side: Side): Luck {
  const results = ELEMENTS.map((environment) => pointsFor(side, { ...setup, environment }));
  const result = itemAt(results, ELEMENTS.indexOf(setup.environment));
  const total = sum(results);
  return {
    results,
    result,
    score: total / results.length,
    luck: (result * results.length - total) / results.length,
  };
}

/** The same match, with another team on one side. */
export function withTeam(setup: MatchSetup, side: Side, team: Team): MatchSetup {
  return { ...setup, teams: { ...setup.teams, [side]: team } };
}
