import type { Hero, Team } from '../../core/games/arena/public.ts';
import { toTeam } from '../../core/battle/team.ts';
import { fail, type Result } from '../../core/shared/result.ts';
import { BadInput } from './command.ts';
import type { Terminal } from './terminal.ts';

function teamByNumbers(answer: string, heroes: readonly Hero[]): Result<Team> {
  const members: Hero[] = [];
  for (const word of answer.split(/[\s,;]+/).filter(Boolean)) {
    const hero = /^\d+$/.test(word) ? heroes[Number(word) - 1] : undefined;
    if (!hero) return fail('team-number', { word, last: heroes.length });
    members.push(hero);
  }
  return toTeam(members);
}

/** Asks until the answer is a team. The talk is on standard error, which keeps --json clean. */
export async function askTeam(
  heroes: readonly Hero[],
  terminal: Required<Terminal>,
): Promise<Team> {
  const { formatHeroes } = await import('./hero-table.ts');
  terminal.warn(formatHeroes(heroes));
  for (;;) {
    const answer = await terminal.ask('Your three heroes by number, in fighting order: ');
    if (answer === undefined) throw new BadInput('No team was given.');
    const team = teamByNumbers(answer, heroes);
    if (team.ok) return team.value;
    terminal.warn([team.error.message]);
  }
}
