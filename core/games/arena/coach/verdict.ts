import { itemAt, sum } from '../../../shared/lists.ts';
import { otherSide, type Side } from '../../../shared/sides.ts';
import { teamOdds, teamScore, type Mix } from '../analysis/odds.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import type { Team } from '../../../battle/hero.ts';
import type { MatchSetup } from '../../../battle/match.ts';
import { changeSize } from './change.ts';
import { gradeOrder, type GradedStep, type GradedTeam } from './grading.ts';
import { weighLuck, withTeam } from './luck.ts';

/**
 * What a strong opponent would do to a secret pick. It is `beaten` more often than not, gives away
 * an `edge` or a `slight` one, loses only to a good `guess`, or is at least `even` with all of best
 * play's teams. `elsewhere`: it met its worst of them, and the environment saved it.
 */
interface PickVerdict {
  readonly kind: 'beaten' | 'edge' | 'slight' | 'guess' | 'even' | 'elsewhere';
  /** Of the teams that best play takes, the one that does most against the side's. */
  readonly threat: Team;
}

/**
 * A Draft turns on its side's costliest choice: a `slip` that the other side replies to, the
 * `last-slip` or an `order-slip`. With none, the other side `spared` it by a slip of its own, or
 * there was `no-slip` at all. Where the steps are not known, only an `order-sound` can be told.
 */
type DraftVerdict =
  | { readonly kind: 'slip'; readonly step: GradedStep; readonly reply: GradedStep }
  | { readonly kind: 'last-slip'; readonly step: GradedStep; readonly threat: Team }
  | { readonly kind: 'order-slip'; readonly step: GradedTeam; readonly threat: Team }
  | { readonly kind: 'spared'; readonly step: GradedStep }
  | { readonly kind: 'no-slip' | 'order-sound'; readonly threat: Team };

/** The one thing to say first about a side's choices. */
export type Verdict = PickVerdict | DraftVerdict;

function threatTo(team: Team, enemies: Mix, limit: number): Team {
  const worstFirst = enemies
    .map((enemy) => ({ ...enemy, score: teamScore(team, enemy.team, limit) }))
    .sort((one, other) => one.score - other.score || other.weight - one.weight);
  return itemAt(worstFirst, 0).team;
}

export function judgePick(setup: MatchSetup, side: Side, { grade, enemies }: GradedTeam): Verdict {
  const { teams, limit } = setup;
  const own = teams[side];
  const threat = threatTo(own, enemies, limit);
  if (teamScore(own, threat, limit) >= 0) return { kind: 'even', threat };
  if (changeSize(threat, teams[otherSide(side)]) === 0 && weighLuck(setup, side).result >= 0) {
    return { kind: 'elsewhere', threat };
  }
  if (grade === 'Best') return { kind: 'guess', threat };
  if (grade === 'Good') return { kind: 'slight', threat };
  const losses = sum(enemies.map(({ team, weight }) => weight * teamOdds(own, team, limit).loss));
  return { kind: losses > 0.5 ? 'beaten' : 'edge', threat };
}

function costliest(steps: readonly GradedStep[], side: Side): GradedStep | undefined {
  return steps
    .filter((step) => step.side === side && step.lost > 0)
    .sort((one, other) => other.lost - one.lost)[0];
}

/** With no `steps`, as when the roster is gone, only the order is judged. */
export function judgeDraft(setup: MatchSetup, side: Side, steps?: readonly GradedStep[]): Verdict {
  const order = gradeOrder(setup, side);
  const threat = threatTo(setup.teams[side], order.enemies, setup.limit);
  const step = steps && costliest(steps, side);
  if (order.lost > (step?.lost ?? 0)) return { kind: 'order-slip', step: order, threat };
  if (!steps) return { kind: 'order-sound', threat };
  if (step) {
    const reply = steps.slice(steps.indexOf(step)).find((later) => later.side !== side);
    return reply ? { kind: 'slip', step, reply } : { kind: 'last-slip', step, threat };
  }
  const theirs = costliest(steps, otherSide(side));
  return theirs ? { kind: 'spared', step: theirs } : { kind: 'no-slip', threat };
}

/** The side's team against a threat: where the match was played, unless it does worse elsewhere. */
export function meetThreat(setup: MatchSetup, side: Side, threat: Team): MatchSetup {
  const met = withTeam(setup, otherSide(side), threat);
  const { results, result } = weighLuck(met, side);
  const worst = results.reduce((least, one) => (one < least ? one : least));
  return worst === result ? met : { ...met, environment: itemAt(ELEMENTS, results.indexOf(worst)) };
}
