import { teamOdds } from '../../../core/games/arena/analysis/public.ts';
import { formatShare } from '../../../core/shared/numbers.ts';
import { bySide } from '../../../core/shared/sides.ts';
import {
  HEROES_OPTION,
  MINUTES_OPTION,
  readHeroes,
  readLimit,
  readTeam,
} from '../arena-options.ts';
import { BadInput, type Command } from '../command.ts';

export const oddsArenaCommand: Command = {
  name: 'odds arena',
  summary: 'Give one team’s chances against another, over the five environments.',
  operands: [],
  options: {
    a: { value: 'TEAM', help: 'Three names joined by “;”. The chances are this team’s.' },
    b: { value: 'TEAM', help: 'The other team.' },
    ...MINUTES_OPTION,
    ...HEROES_OPTION,
  },
  run(call) {
    const heroes = readHeroes(call);
    const { a, b } = bySide((side) => {
      const team = readTeam(call, side, heroes);
      if (!team) throw new BadInput(`odds arena needs --${side} TEAM.`);
      return team;
    });
    const { win, draw, loss } = teamOdds(a, b, readLimit(call));
    return {
      json: { win, draw, loss },
      lines: [`Win ${formatShare(win)}, draw ${formatShare(draw)}, loss ${formatShare(loss)}.`],
    };
  },
};
