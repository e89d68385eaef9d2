import { itemAt } from '../../../shared/lists.ts';
import { pairEnd } from '../../../battle/race.ts';
import { SLOTS } from '../../../battle/hero.ts';
import { playAttempt } from './attempt.ts';
import type { Puzzle } from './puzzle.ts';

/** `sweep`: all three pairs can be won. `concede`: this enemy need not be beaten. */
export interface Hint {
  readonly kind: 'sweep' | 'concede' | 'concede-some' | 'send';
  readonly hero: string;
  readonly enemy: string;
}

function whereToLook(wins: number, matches: number): Hint['kind'] {
  if (wins === matches) return 'sweep';
  return wins === 0 ? 'concede' : 'concede-some';
}

/** Three steps toward one solution: where to look, one hero, and a second. */
export function hintsFor(puzzle: Puzzle): Hint[] {
  const team = itemAt(puzzle.solutions, 0);
  const matches = playAttempt(puzzle, team);
  const weakestFirst = SLOTS.map((slot) => ({
    hero: team[slot].name,
    enemy: puzzle.enemy[slot].name,
    wins: matches.filter((match) => pairEnd(match, slot) === 'won').length,
  })).sort((one, other) => one.wins - other.wins);
  return weakestFirst.map(({ hero, enemy, wins }, step) => ({
    kind: step === 0 ? whereToLook(wins, matches.length) : 'send',
    hero,
    enemy,
  }));
}
