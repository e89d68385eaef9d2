// How fast the game thinks.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { lineupAt, PairTable, teamCount } from '../../core/games/arena/analysis/pair-table.ts';
import { ELEMENTS } from '../../core/battle/elements.ts';
import {
  playMatch,
  settleMatch,
  TICKS_PER_MINUTE,
  type MatchSetup,
} from '../../core/battle/match.ts';
import { range } from '../../core/shared/lists.ts';
import { STOCK_HEROES } from '../../core/testing/arena.ts';
import { inFolder, ROOT } from './app.ts';
import { coldCost } from './cold.ts';
import { inRounds, median } from './rounds.ts';
import { atLeast, withinS, type Row } from './row.ts';
import { PLAYER } from './samples.ts';
import { yardstick } from './waiting.ts';

const ROUNDS = 7;
/** The engine meets one stock team in this many, to keep its turn short. */
const ENGINE_STRIDE = 24;
/** The target is 300,000 a second, on a machine where S is half a second. */
const UNRECORDED_MATCHES = 150_000;

function everyStockTeam() {
  const table = new PairTable(STOCK_HEROES, TICKS_PER_MINUTE);
  return { table, teams: table.packLedBy(range(STOCK_HEROES.length), STOCK_HEROES.length) };
}

function millionsPerSecond(playMatches: () => number): () => number {
  return () => {
    const started = performance.now();
    const matches = playMatches();
    return matches / (performance.now() - started) / 1000;
  };
}

/** All stock matches, as the solver plays them. Filling its table counts. */
function playClosedForm(): number {
  const { table, teams } = everyStockTeam();
  const points = new Int8Array(teamCount(teams));
  for (const enemy of points.keys()) table.play(teams, teams, enemy, points);
  return points.length ** 2 * ELEMENTS.length;
}

function playBlowByBlow(play: (setup: MatchSetup) => unknown): number {
  const { table, teams: packed } = everyStockTeam();
  const teams = range(teamCount(packed)).map((index) => table.teamOf(lineupAt(packed, index)));
  const enemies = teams.filter((_team, index) => index % ENGINE_STRIDE === 0);
  for (const environment of ELEMENTS) {
    for (const b of enemies) {
      for (const a of teams) play({ teams: { a, b }, environment, limit: TICKS_PER_MINUTE });
    }
  }
  return teams.length * enemies.length * ELEMENTS.length;
}

/** The whole console command, Node's own start included. */
function command(...args: string[]): () => Promise<number> {
  return () =>
    inFolder(PLAYER, (folder) => {
      const started = performance.now();
      execFileSync(process.execPath, [
        join(ROOT, 'bin', 'hero-arena.js'),
        ...args,
        '--data-dir',
        folder,
      ]);
      return performance.now() - started;
    });
}

export async function analysisRows(): Promise<Row[]> {
  const { s, closed, engine, unrecorded, stock, houses, ...pars } = await inRounds(ROUNDS, {
    s: yardstick,
    closed: millionsPerSecond(playClosedForm),
    engine: millionsPerSecond(() => playBlowByBlow(playMatch)),
    unrecorded: millionsPerSecond(() => playBlowByBlow(settleMatch)),
    stock: command('solve'),
    houses: command('solve', '--heroes', join(ROOT, 'resources', 'FiveHouses.txt')),
    samurai: () => coldCost('par', 'samurai').ms,
    archer: () => coldCost('par', 'archer').ms,
    paladin: () => coldCost('par', 'paladin').ms,
  });
  const [slowestPar = []] = Object.values(pars).sort((one, other) => median(other) - median(one));
  return [
    atLeast('Closed-form matches a second', { values: closed, bases: engine, unit: 'million' }, 25),
    withinS(
      `${UNRECORDED_MATCHES.toLocaleString('en-US')} matches with no recording`,
      unrecorded.map((millions) => UNRECORDED_MATCHES / (millions * 1000)),
      s,
      1,
    ),
    withinS('`solve`, stock heroes', stock, s, 0.25),
    withinS('`solve`, Five Houses', houses, s, 2.5),
    withinS('Survival par, the slowest character', slowestPar, s, 0.5),
  ];
}
