import { CHARACTER_IDS } from '../../core/games/survival/tables.ts';
import { BANDS, LEAST_LEAD, LEVELS } from '../../core/games/survival/winter/levels.ts';
import { findWorld, start } from '../../core/games/survival/winter/search.ts';
import { simpleStep } from '../../core/games/survival/winter/simple-player.ts';
import { range, sum } from '../../core/shared/lists.ts';
import { formatNumber, formatShare } from '../../core/shared/numbers.ts';
import { followHints } from '../../core/testing/survival.ts';
import { winShare } from '../../core/testing/winter.ts';
import { formatTable } from '../../electron/console/table.ts';
import type { Report } from './report.ts';

const SEEDS = 8;
const RUNS = 50;

export function report(): Report {
  const rows = LEVELS.map((level) => {
    const worlds = CHARACTER_IDS.flatMap((character) =>
      range(SEEDS).map((index) => {
        const { setup, chance, solver } = findWorld({ seed: `DEPTH-${index}`, character, level });
        const best = winShare(start(setup), followHints(solver), RUNS);
        return {
          chance,
          best,
          simple: winShare(start(setup), simpleStep, RUNS),
          days: setup.lastDay,
        };
      }),
    );
    const mean = (key: keyof (typeof worlds)[number]): number =>
      sum(worlds.map((world) => world[key])) / worlds.length;
    const lead = 100 * (mean('best') - mean('simple'));
    const { least, below } = BANDS[level];
    const inBand = worlds.every(({ chance }) => 100 * chance >= least && 100 * chance < below);
    const shares = (['chance', 'best', 'simple'] as const).map((key) => formatShare(mean(key)));
    return {
      cells: [`${level}`, formatNumber(mean('days')), ...shares, formatNumber(lead)],
      holds: inBand && (level === 1 || lead >= LEAST_LEAD),
    };
  });
  return {
    lines: [
      `Winter: ${SEEDS * CHARACTER_IDS.length} worlds a level, each played ${RUNS} times by the engine. Band: a lead of ${LEAST_LEAD} points or more, from level 2.`,
      ...formatTable([
        ['Level', 'Last day', 'Solved', 'Best play', 'Simple player', 'Lead'],
        ...rows.map(({ cells }) => cells),
      ]),
    ],
    holds: rows.every(({ holds }) => holds),
  };
}
