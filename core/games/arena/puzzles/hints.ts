import { itemAt } from '../../../shared/lists.ts';
import { pairEnd } from '../../../battle/race.ts';
import { SLOTS } from '../../../battle/hero.ts';
import { playAttempt } from './attempt.ts';
import type { Puzzle } from './puzzle.ts';

function whereToLook(enemy: string, wins: number, matches: number): string {
  if (wins === matches) return 'You can win all three pairs.';
  return wins === 0 ? `You need not beat ${enemy}.` : `You need not beat ${enemy} everywhere.`;
}

/** Three steps toward one solution: where to look, one hero, and a second. */
export function hintsFor(puzzle: Puzzle): string[] {
  const team = itemAt(puzzle.solutions, 0);
  const matches = playAttempt(puzzle, team);
  const weakestFirst = SLOTS.map((slot) => ({
    hero: team[slot].name,
    enemy: puzzle.enemy[slot].name,
    wins: matches.filter((match) => pairEnd(match, slot) === 'won').length,
  })).sort((one, other) => one.wins - other.wins);
  return weakestFirst.map(({ hero, enemy, wins }, step) =>
    step === 0 ? whereToLook(enemy, wins, matches.length) : `Send ${hero} against ${enemy}.`,
  );
}
