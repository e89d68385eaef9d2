import { sum } from '../../../shared/lists.ts';
import type { Random } from '../../../shared/random.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import type { Team } from '../../../battle/hero.ts';
import type { Winner } from '../../../battle/match.ts';
import { winnerOf } from '../../../battle/closed-form.ts';

/** Fractions of 1, for the first-named team. */
export interface Odds {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

export interface WeightedTeam {
  readonly team: Team;
  readonly weight: number;
}

/** A random choice among teams. The weights add up to 1. */
export type Mix = readonly WeightedTeam[];

/** Over the five environments. */
export function teamOdds(team: Team, enemy: Team, limit: number): Odds {
  const teams = { a: team, b: enemy };
  const winners = ELEMENTS.map((environment) => winnerOf({ teams, environment, limit }));
  const chanceOf = (winner: Winner): number =>
    winners.filter((one) => one === winner).length / ELEMENTS.length;
  return { win: chanceOf('a'), draw: chanceOf('draw'), loss: chanceOf('b') };
}

/** The average over the five environments, with a win 1, a draw 0 and a loss −1. */
export function teamScore(team: Team, enemy: Team, limit: number): number {
  const { win, loss } = teamOdds(team, enemy, limit);
  // Whole fifths, so that equal scores compare equal.
  return Math.round((win - loss) * ELEMENTS.length) / ELEMENTS.length;
}

export function scoreAgainstMix(team: Team, mix: Mix, limit: number): number {
  return sum(mix.map((enemy) => enemy.weight * teamScore(team, enemy.team, limit)));
}

/** Each team with the same chance. */
export function evenMix(teams: readonly Team[]): Mix {
  return teams.map((team) => ({ team, weight: 1 / teams.length }));
}

export function drawFromMix(mix: Mix, random: Random): Team {
  let left = random.fraction();
  const drawn = mix.find(({ weight }) => (left -= weight) < 0) ?? mix.at(-1);
  if (!drawn) throw new RangeError('A mix needs at least one team.');
  return drawn.team;
}
