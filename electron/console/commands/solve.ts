import { solveRoster } from '../../../core/games/arena/analysis/public.ts';
import { formatShare } from '../../../core/shared/numbers.ts';
import { HEROES_OPTION, MINUTES_OPTION, readHeroes, readLimit } from '../arena-options.ts';
import { required, type Command } from '../command.ts';
import { formatTable } from '../table.ts';

export const solveCommand: Command = {
  name: 'solve',
  summary: 'Find the unbeatable mix of teams.',
  operands: [],
  options: { ...MINUTES_OPTION, ...HEROES_OPTION },
  run(call) {
    const solution = required(
      solveRoster(readHeroes(call), readLimit(call), { now: () => performance.now() }),
    );
    const mix = solution.mix.map(({ team, weight }) => ({
      team: team.map(({ name }) => name),
      weight,
    }));
    const heading = solution.exact
      ? 'No team beats this mix:'
      : `An approximate mix, of the ${solution.standings.length} strongest heroes:`;
    return {
      json: { exact: solution.exact, mix },
      lines: [
        heading,
        ...formatTable(mix.map(({ team, weight }) => [formatShare(weight), team.join('; ')])),
      ],
    };
  },
};
