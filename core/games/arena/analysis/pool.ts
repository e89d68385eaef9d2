import { itemAt, range } from '../../../shared/lists.ts';
import { TEAM_SIZE, type Hero } from '../../../battle/hero.ts';
import { teamsOf } from '../../../battle/team.ts';
import { BEATING_SCORE, findEquilibrium } from './double-oracle.ts';
import { heroAt, lineupAt, PairTable, type Lineup } from './pair-table.ts';
import { highest, scoreTeams, type PackedMix } from './scores.ts';

/** Up to this many heroes, all their teams fit in one list for the double oracle. */
export const SMALL_POOL = 20;

/** Of a larger pool, how many teams each pass over all of them adds to that list. */
const CONTENDERS_PER_PASS = 2000;

/** The unbeatable mix of some heroes, who are named by their places among them. */
export interface PoolMix {
  readonly lineups: readonly Lineup[];
  readonly weights: readonly number[];
  /** For each hero, the most that a team with it scores against the mix. */
  readonly bestScores: Float64Array;
}

interface Pass {
  readonly bestScores: Float64Array;
  readonly contenders: readonly Lineup[];
}

/** Tries every team against a mix, one leader at a time, so that memory stays small. */
function* tryEveryTeam(table: PairTable, size: number, mix: PackedMix): Generator<undefined, Pass> {
  const bestScores = new Float64Array(size).fill(-1);
  const contenders: Lineup[] = [];
  for (let leader = 0; leader < size; leader++) {
    const teams = table.packLedBy([leader], size);
    const scores = scoreTeams(table, teams, mix);
    for (let at = 0; at < teams.length; at++) {
      const hero = heroAt(teams, at);
      bestScores[hero] = Math.max(bestScores[hero] ?? 0, scores[Math.floor(at / TEAM_SIZE)] ?? 0);
    }
    const best = highest(scores, Math.ceil(CONTENDERS_PER_PASS / size));
    contenders.push(...best.map((index) => lineupAt(teams, index)));
    yield;
  }
  return { bestScores, contenders };
}

/**
 * Solves the game among `heroes`, starting from the teams of `opening`. It yields often, so that
 * the caller can give up, with the best score against the mix so far wherever that is known.
 */
export function* solvePool(
  heroes: readonly Hero[],
  limit: number,
  opening: readonly Lineup[] = [[0, 1, 2]],
): Generator<number | undefined, PoolMix> {
  const table = new PairTable(heroes, limit);
  const keyOf = ([first, second, third]: Lineup): number =>
    (first * heroes.length + second) * heroes.length + third;
  const listed = new Map<number, Lineup>();
  const enlist = (lineups: readonly Lineup[]): void => {
    for (const lineup of lineups) listed.set(keyOf(lineup), lineup);
  };
  enlist(opening);
  let members = range(listed.size);
  if (heroes.length <= SMALL_POOL) enlist(teamsOf(range(heroes.length)));

  for (;;) {
    const list = [...listed.values()];
    const found = yield* findEquilibrium(table, table.pack(list), members);
    members = [...found.keys()];
    const lineups = members.map((index) => itemAt(list, index));
    const weights = [...found.values()];
    const mix = { teams: table.pack(lineups), weights };
    const { bestScores, contenders } = yield* tryEveryTeam(table, heroes.length, mix);
    if (Math.max(...bestScores) <= BEATING_SCORE) return { lineups, weights, bestScores };
    enlist(contenders);
  }
}
