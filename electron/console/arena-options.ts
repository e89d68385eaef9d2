import {
  parseTeam,
  TICKS_PER_MINUTE,
  type Hero,
  type Team,
} from '../../core/games/arena/public.ts';
import { TEAM_SIZE } from '../../core/battle/hero.ts';
import { MINUTES } from '../../core/battle/match.ts';
import type { Roster } from '../../core/roster/public.ts';
import { notice } from '../../core/shared/result.ts';
import type { Side } from '../../core/shared/sides.ts';
import { readHeroFile, readHeroList } from '../storage/hero-list.ts';
import { BadInput, required, type Call } from './command.ts';

export const HEROES_OPTION = {
  heroes: { value: 'FILE', help: 'Read the heroes from this file, in place of ListHero.txt.' },
};

export const MINUTES_OPTION = {
  minutes: { value: MINUTES.join('|'), help: 'The time limit. 1 by default.' },
};

export function readRoster({ options, folder }: Call): Roster {
  const path = options.get('heroes');
  return required(path === undefined ? readHeroList(folder) : readHeroFile(path));
}

/** A roster's problems and notices, a line each. */
export function rosterRemarks({ problems, notices }: Roster): string[] {
  return [...problems, ...notices].map(({ line, message }) =>
    line === null ? message : `Line ${line}: ${message}`,
  );
}

/** Enough heroes for a team. Lines that were left out are told of, since they change the answer. */
export function readHeroes(call: Call): readonly Hero[] {
  const { heroes, problems } = readRoster(call);
  const leftOut = notice('hero-lines-left-out', { count: problems.length });
  if (heroes.length < TEAM_SIZE) {
    const tooFew = `A team needs ${TEAM_SIZE} heroes, and there ${heroes.length === 1 ? 'is' : 'are'} ${heroes.length}.`;
    throw new BadInput(problems.length > 0 ? `${tooFew} ${leftOut.message}` : tooFew);
  }
  if (problems.length > 0) call.folder.notify(leftOut);
  return heroes;
}

/** Undefined where that side's option is not given. */
export function readTeam({ options }: Call, side: Side, heroes: readonly Hero[]): Team | undefined {
  const typed = options.get(side);
  return typed === undefined ? undefined : required(parseTeam(typed, heroes), `--${side}`);
}

/** In ticks. */
export function readLimit({ options }: Call): number {
  const typed = options.get('minutes') ?? '1';
  const minutes = MINUTES.find((allowed) => String(allowed) === typed);
  if (!minutes) throw new BadInput(`--minutes is one of ${MINUTES.join(', ')}, not “${typed}”.`);
  return minutes * TICKS_PER_MINUTE;
}
