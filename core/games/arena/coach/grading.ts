import { itemAt } from '../../../shared/lists.ts';
import { otherSide, type Side } from '../../../shared/sides.ts';
import { BEATING_SCORE } from '../analysis/double-oracle.ts';
import { searchDraft } from '../analysis/draft-search.ts';
import {
  evenMix,
  scoreAgainstMix,
  teamScore,
  type Mix,
  type WeightedTeam,
} from '../analysis/odds.ts';
import { ordersOf, solveOrders } from '../analysis/orders.ts';
import type { Solution } from '../analysis/solve.ts';
import type { Watch } from '../analysis/watch.ts';
import { draftTurns, type DraftTurn } from '../draft.ts';
import { trioOf, type Hero, type Team } from '../../../battle/hero.ts';
import type { MatchSetup } from '../../../battle/match.ts';
import type { Draft } from '../record.ts';
import { changeSize } from './change.ts';
import { gradeScore, type Graded } from './grades.ts';

/** A secret pick, or the secret order after a Draft. */
export interface GradedTeam extends Graded {
  /** The team of best play's mix that is most like the one chosen. */
  readonly model: WeightedTeam;
  /** The teams of best play that it was scored against. */
  readonly enemies: Mix;
  readonly exact: boolean;
}

export interface GradedStep extends Graded, DraftTurn {
  /** The hero that was banned or picked. */
  readonly name: string;
  /** One that best play takes. */
  readonly bestName: string;
  readonly exact: boolean;
}

function nearestIn(mix: Mix, team: Team): WeightedTeam {
  const nearestFirst = mix.toSorted(
    (one, other) =>
      changeSize(team, one.team) - changeSize(team, other.team) || other.weight - one.weight,
  );
  return itemAt(nearestFirst, 0);
}

/** Against the unbeatable mix, which no team outscores. It is not told what team was met. */
export function gradePick(team: Team, limit: number, { mix, exact }: Solution): GradedTeam {
  return {
    ...gradeScore(scoreAgainstMix(team, mix, limit), 0),
    model: nearestIn(mix, team),
    enemies: mix,
    exact,
  };
}

function byName(team: Team): Team {
  return trioOf(team.toSorted((one, other) => (one.name < other.name ? -1 : 1)));
}

/** Against the best mix of the other side's orders: its three were known, but not their order. */
export function gradeOrder({ teams, limit }: MatchSetup, side: Side): GradedTeam {
  // A game can have several best mixes, and the orders that were met must not choose among them.
  const own = byName(teams[side]);
  const enemy = byName(teams[otherSide(side)]);
  const game = solveOrders(own, enemy, limit);
  // Where single orders are as good as any mix, all count, or a gamble could pass for a sure win.
  const sound = ordersOf(enemy).filter((order) =>
    ordersOf(own).every((team) => teamScore(team, order, limit) <= game.value + BEATING_SCORE),
  );
  const enemies = sound.length > 0 ? evenMix(sound) : game.enemy;
  return {
    ...gradeScore(scoreAgainstMix(teams[side], enemies, limit), game.value),
    model: nearestIn(game.own, teams[side]),
    enemies,
    exact: true,
  };
}

/** Each ban and pick against best play from there on. Scores are for the side that took the step. */
export function gradeDraft(
  heroes: readonly Hero[],
  limit: number,
  draft: Draft,
  { now, report }: Watch,
): GradedStep[] {
  const turns = draftTurns(draft);
  return draft.steps.map((name, step) => {
    const before = { ...draft, steps: draft.steps.slice(0, step) };
    const watch: Watch = { now, report: (share) => report?.((step + share) / draft.steps.length) };
    const { exact, options } = searchDraft(heroes, limit, before, watch, name);
    const taken = options.find((option) => option.name === name);
    if (!taken) throw new RangeError(`${name} was not on offer at step ${step + 1}.`);
    const best = itemAt(options, 0);
    const graded = gradeScore(taken.value, best.value);
    return { ...itemAt(turns, step), ...graded, name, bestName: best.name, exact };
  });
}
