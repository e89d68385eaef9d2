import { byStat } from '../../../core/battle/hero.ts';
import { HEROES_OPTION, readRoster, rosterRemarks } from '../arena-options.ts';
import type { Command } from '../command.ts';
import { formatHeroes } from '../hero-table.ts';

export const heroesCommand: Command = {
  name: 'heroes',
  summary: 'List the heroes, and the lines that have a problem.',
  operands: [],
  options: HEROES_OPTION,
  run(call) {
    const roster = readRoster(call);
    const { heroes, problems } = roster;
    const failed = heroes.length === 0;
    call.terminal.warn(rosterRemarks(roster));
    if (failed && problems.length === 0)
      call.terminal.warn(['hero-arena: The hero list has no heroes.']);
    return {
      json: {
        heroes: heroes.map((hero) => ({
          name: hero.name,
          element: hero.element,
          ...byStat((stat) => hero[stat]),
        })),
        problems: problems.map(({ line, message }) => ({ line, message })),
      },
      lines: failed ? [] : formatHeroes(heroes),
      failed,
    };
  },
};
