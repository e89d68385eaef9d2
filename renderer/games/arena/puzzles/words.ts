import { ELEMENTS } from '../../../../core/battle/elements.ts';
import type { Team } from '../../../../core/battle/hero.ts';
import {
  countWins,
  playAttempt,
  solves,
  type Rule,
} from '../../../../core/games/arena/puzzles/attempt.ts';
import { rankOf, type Puzzle } from '../../../../core/games/arena/puzzles/puzzle.ts';
import { teamsOf } from '../../../../core/battle/team.ts';
import { WITHOUT } from './lessons.ts';

/** "Hard · 2 of 60 teams solve it" */
export function describeRank(puzzle: Puzzle): string {
  const { length } = puzzle.solutions;
  const verb = length === 1 ? 'solves' : 'solve';
  return `${rankOf(puzzle)} · ${length} of ${teamsOf(puzzle.pool).length} teams ${verb} it`;
}

/** "Monday 14 June" */
export function describeDay(day: string): string {
  const parts = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString('en-GB', parts);
}

/** What the chapter's rule did to this team, or else to the others if this one solves the puzzle. */
export function describeRule(puzzle: Puzzle, team: Team, rule: Rule): string {
  const wins = countWins(playAttempt(puzzle, team, [rule]));
  if (wins !== countWins(playAttempt(puzzle, team))) {
    return `${WITHOUT[rule]}, it would win in ${wins} of ${ELEMENTS.length}.`;
  }
  if (wins < ELEMENTS.length) return '';
  const { length } = teamsOf(puzzle.pool).filter((one) => solves(puzzle, one, [rule]));
  return `${WITHOUT[rule]}, ${length} teams would do, not ${puzzle.solutions.length}.`;
}
