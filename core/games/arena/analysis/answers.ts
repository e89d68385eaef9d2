import { itemAt, range } from '../../../shared/lists.ts';
import { bySlot, TEAM_SIZE, type Hero, type Team } from '../../../battle/hero.ts';
import type { Mix } from './odds.ts';
import { lineupAt, PairTable } from './pair-table.ts';
import { highest, scoreTeams } from './scores.ts';
import { strongestHeroes } from './strength.ts';

/** Teams times enemies that take a fraction of a second to play. */
const MOST_MEETINGS = 4_000_000;
const POOL_LIMITS = { min: 20, max: 100 };

export interface ScoredTeam {
  readonly team: Team;
  readonly score: number;
}

export interface Answers {
  /** False when the roster was too large to try every team, and only its strongest heroes were. */
  readonly exact: boolean;
  /** Best first. */
  readonly teams: readonly ScoredTeam[];
}

/**
 * The `count` teams of `heroes` that score most against a mix; Infinity ranks them all. The mix may
 * be one team, and its heroes need not be among `heroes`.
 */
export function bestAnswers(
  heroes: readonly Hero[],
  limit: number,
  enemies: Mix,
  count: number,
): Answers {
  const affordable = Math.floor(Math.cbrt(MOST_MEETINGS / enemies.length));
  const size = Math.max(POOL_LIMITS.min, Math.min(POOL_LIMITS.max, affordable));
  const pool = strongestHeroes(heroes, limit, size);
  const everyone = [...new Set([...pool, ...enemies.flatMap(({ team }) => team)])];
  const table = new PairTable(everyone, limit);
  const exact = pool.length === heroes.length;
  if (pool.length < TEAM_SIZE) return { exact, teams: [] };

  const teams = table.packLedBy(range(pool.length), pool.length);
  const scores = scoreTeams(table, teams, {
    teams: table.pack(enemies.map(({ team }) => bySlot((slot) => everyone.indexOf(team[slot])))),
    weights: enemies.map(({ weight }) => weight),
  });
  const best = highest(scores, count).map((index) => ({
    team: table.teamOf(lineupAt(teams, index)),
    score: itemAt(scores, index),
  }));
  return { exact, teams: best };
}
