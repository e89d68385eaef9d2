// How long the search for a Winter world takes, each seed in a new process.
import { CHARACTER_IDS } from '../../core/games/survival/tables.ts';
import { LEVELS } from '../../core/games/survival/winter/levels.ts';
import { itemAt, range } from '../../core/shared/lists.ts';
import { coldCost } from './cold.ts';
import { inRounds, median } from './rounds.ts';
import { withinS, type Row } from './row.ts';
import { yardstick } from './waiting.ts';

const SEEDS = 200;
const ROUNDS = 5;

export async function winterRows(): Promise<Row[]> {
  const choices = range(SEEDS).map((index) =>
    JSON.stringify({
      seed: `BENCH-${index}`,
      character: itemAt(CHARACTER_IDS, index % CHARACTER_IDS.length),
      level: itemAt(LEVELS, index % LEVELS.length),
    }),
  );
  const times = choices.map((choice) => coldCost('winter', choice).ms);
  const again = (ms: number) => () => coldCost('winter', itemAt(choices, times.indexOf(ms))).ms;
  const { s, usual, slowest } = await inRounds(ROUNDS, {
    s: yardstick,
    usual: again(median(times)),
    slowest: again(Math.max(...times)),
  });
  return [
    withinS('Finding a solved Winter world, the median seed', usual, s, 2),
    withinS(`The same for the slowest of ${SEEDS} seeds`, slowest, s, 5),
  ];
}
