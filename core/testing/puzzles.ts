import { ordersOf } from '../games/arena/analysis/orders.ts';
import { pairEnd } from '../battle/race.ts';
import { SLOTS, type Team } from '../battle/hero.ts';
import { playAttempt, solves, type Rule } from '../games/arena/puzzles/attempt.ts';
import type { Topic } from '../games/arena/puzzles/ladder.ts';
import type { Puzzle } from '../games/arena/puzzles/puzzle.ts';
import { teamsOf } from '../battle/team.ts';

function winnersWithout(puzzle: Puzzle, rules: readonly Rule[]): Team[] {
  return teamsOf(puzzle.pool).filter((team) => solves(puzzle, team, rules));
}

/** No solution works without the rule. */
function needs(puzzle: Puzzle, rule: Rule): boolean {
  return puzzle.solutions.every((team) => !solves(puzzle, team, [rule]));
}

/** How many teams look like solutions to a player who overlooks the rule. */
function traps(puzzle: Puzzle, rule: Rule): number {
  return winnersWithout(puzzle, [rule]).filter((team) => !solves(puzzle, team)).length;
}

function turnsOn(rule: Rule): (puzzle: Puzzle) => boolean {
  return (puzzle) => needs(puzzle, rule) && traps(puzzle, rule) > 0;
}

/** For a rule that rarely helps: most teams that would win without it fail with it. */
function stopsMost(rule: Rule): (puzzle: Puzzle) => boolean {
  return (puzzle) => traps(puzzle, rule) > puzzle.solutions.length;
}

function givesUpAPair(puzzle: Puzzle, team: Team): boolean {
  const matches = playAttempt(puzzle, team);
  return SLOTS.some((slot) => matches.every((match) => pairEnd(match, slot) === 'lost'));
}

/** What each chapter's puzzles must show. */
export const TEACHES: Record<Topic, (puzzle: Puzzle) => boolean> = {
  order: (puzzle) =>
    puzzle.solutions.every((team) => ordersOf(team).some((order) => !solves(puzzle, order))),
  sacrifice: (puzzle) => puzzle.solutions.every((team) => givesUpAPair(puzzle, team)),
  speed: turnsOn('speed'),
  defense: turnsOn('defense'),
  counter: turnsOn('counter'),
  feeding: turnsOn('feeding'),
  quarrel: turnsOn('quarrel'),
  environment: stopsMost('environment'),
  clock: stopsMost('clock'),
  mastery: (puzzle) =>
    (['speed', 'counter', 'feeding'] as const).every((rule) => needs(puzzle, rule)),
};
