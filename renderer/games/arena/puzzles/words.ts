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
import type { Hint } from '../../../../core/games/arena/puzzles/hints.ts';
import { isOver } from '../../../../core/games/arena/puzzles/progress.ts';
import { prospectsOf, type RatingStep } from '../../../../core/games/arena/puzzles/rating.ts';
import { formatDate } from '../../../ui/format.ts';
import { t } from '../../../ui/text.ts';

/** "Hard · 2 of 60 teams solve it" */
export function describeRank(puzzle: Puzzle): string {
  return t('puzzles.rank', {
    rank: t(`puzzles.rank.${rankOf(puzzle)}`),
    solutions: puzzle.solutions.length,
    teams: teamsOf(puzzle.pool).length,
  });
}

/** "Monday 14 June" */
export function describeDay(day: string): string {
  return formatDate(day, { weekday: 'long', day: 'numeric', month: 'long' });
}

/** What the next move would do to the rating. */
export function describeStakes(step: RatingStep): string {
  const { solve, slip } = prospectsOf(step);
  return isOver(step.record) || solve + slip === 0
    ? t('puzzles.stakes.settled')
    : t('puzzles.stakes', { solve, slip });
}

export function describeHint({ kind, hero, enemy }: Hint): string {
  return t(`puzzles.hint.${kind}`, { hero, enemy });
}

/** What the chapter's rule did to this team, or else to the others if this one solves the puzzle. */
export function describeRule(puzzle: Puzzle, team: Team, rule: Rule): string {
  const wins = countWins(playAttempt(puzzle, team, [rule]));
  if (wins !== countWins(playAttempt(puzzle, team))) {
    return t(`puzzles.without.${rule}.team`, { wins, total: ELEMENTS.length });
  }
  if (wins < ELEMENTS.length) return '';
  const { length } = teamsOf(puzzle.pool).filter((one) => solves(puzzle, one, [rule]));
  return t(`puzzles.without.${rule}.others`, { count: length, solutions: puzzle.solutions.length });
}
