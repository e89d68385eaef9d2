// What solving a matchup of the Dice Duel costs.
import { KINDS } from '../../core/games/duel/rules.ts';
import { coldCost } from './cold.ts';
import { inRounds, median } from './rounds.ts';
import { withinS, type Row } from './row.ts';
import { yardstick } from './waiting.ts';

const ROUNDS = 3;
const MOST_MEGABYTES = 100;
const MATCHUPS = KINDS.flatMap((a, index) => KINDS.slice(index).map((b) => `${a} ${b}`));

export async function diceRows(): Promise<Row[]> {
  let megabytes = 0;
  const solve = (matchup: string) => (): number => {
    const { ms, peakBytes } = coldCost('dice', matchup);
    megabytes = Math.max(megabytes, peakBytes / 2 ** 20);
    return ms;
  };
  const { s = [], ...solves } = await inRounds<string>(ROUNDS, {
    s: yardstick,
    ...Object.fromEntries(MATCHUPS.map((matchup) => [matchup, solve(matchup)])),
  });
  const [slowest = []] = Object.values(solves).sort((one, other) => median(other) - median(one));
  return [
    withinS('Solving the slowest Dice matchup', slowest, s, 2),
    {
      what: 'The most memory for one, with Node itself',
      medians: '',
      result: `${Math.round(megabytes)} MB`,
      target: `at most ${MOST_MEGABYTES} MB`,
      holds: megabytes <= MOST_MEGABYTES,
    },
  ];
}
