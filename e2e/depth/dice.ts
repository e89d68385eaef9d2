import { diceOdds } from '../../core/games/duel/dice/solver.ts';
import { KIND_NAMES, KINDS } from '../../core/games/duel/rules.ts';
import { formatShare, formatWhole } from '../../core/shared/numbers.ts';
import { diceWinShare } from '../../core/testing/duel.ts';
import { formatTable } from '../../electron/console/table.ts';
import type { Report } from './report.ts';

const BAND = { least: 0.44, most: 0.56 };
const FIGHTS = 2000;

export function report(): Report {
  const matchups = KINDS.map((a) => ({ a, chances: KINDS.map((b) => diceOdds(a, b).value) }));
  const edges = KINDS.map((kind) => ({
    kind,
    shares: (['random', 'greedy'] as const).map((b) =>
      diceWinShare({ a: kind, b: kind }, { a: 'perfect', b }, FIGHTS),
    ),
  }));
  return {
    lines: [
      'The Dice Duel: the row’s exact chance against the column, with best play. Band: 44 to 56%.',
      ...formatTable([
        ['', ...KINDS.map((kind) => KIND_NAMES[kind])],
        ...matchups.map(({ a, chances }) => [KIND_NAMES[a], ...chances.map(formatShare)]),
      ]),
      '',
      `Best play’s wins between two of a kind, in ${formatWhole(FIGHTS)} seeded fights. Band: over 50%.`,
      ...formatTable([
        ['', 'Against random', 'Against most damage now'],
        ...edges.map(({ kind, shares }) => [KIND_NAMES[kind], ...shares.map(formatShare)]),
      ]),
    ],
    holds:
      matchups.every(({ chances }) => chances.every((x) => x >= BAND.least && x <= BAND.most)) &&
      edges.every(({ shares }) => shares.every((share) => share > 0.5)),
  };
}
