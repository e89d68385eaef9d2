import { MatrixGame, type Weights } from './matrix-game.ts';
import { POINTS_PER_SCORE, teamCount, type PairTable, type TeamList } from './pair-table.ts';
import { addScores, highest } from './scores.ts';

/** A team beats a mix when it scores above this, which is well clear of rounding. */
export const BEATING_SCORE = 1e-8;

const ENTRANTS_PER_ROUND = 20;
const IDLE_TEAMS_KEPT = 30;

/** A team that keeps coming back stays for good, so the rounds cannot go in a circle. */
const MOST_DISMISSALS = 3;

/**
 * The mix that no listed team beats, by place in the list. It solves the game among a few teams,
 * lets in those that beat that solution most, and repeats. After each round it yields the best
 * score against the mix so far, so that the caller can show progress or give up.
 */
export function* findEquilibrium(
  table: PairTable,
  teams: TeamList,
  opening: readonly number[],
): Generator<number, Weights> {
  const columns: (Int8Array | undefined)[] = Array.from({ length: teamCount(teams) });
  const pointsAgainst = (enemy: number): Int8Array => {
    let points = columns[enemy];
    if (!points) {
      points = columns[enemy] = new Int8Array(columns.length);
      table.play(teams, teams, enemy, points);
    }
    return points;
  };
  const payoff = (team: number, enemy: number): number =>
    (pointsAgainst(enemy)[team] ?? 0) / POINTS_PER_SCORE;

  const members = new Set(opening);
  const dismissals = new Uint8Array(columns.length);
  const scores = new Float64Array(columns.length);
  let game = new MatrixGame(payoff, opening, opening);
  for (;;) {
    const weights = game.columnWeights();
    scores.fill(0);
    for (const [enemy, weight] of weights) addScores(scores, pointsAgainst(enemy), weight);
    const entrants = highest(scores, ENTRANTS_PER_ROUND, BEATING_SCORE);
    const [best] = entrants;
    if (best === undefined) return weights;
    yield scores[best] ?? 0;

    if (entrants.some((team) => members.has(team))) {
      // Only built-up rounding lets a member beat the members' own mix. A new order pivots anew.
      const order = [...new Set([...entrants, ...members])];
      for (const team of order) members.add(team);
      game = new MatrixGame(payoff, order, order);
      continue;
    }
    const dismissed = game
      .idleStrategies()
      .filter((team) => (dismissals[team] ?? 0) < MOST_DISMISSALS)
      .sort((one, other) => (scores[other] ?? 0) - (scores[one] ?? 0))
      .slice(IDLE_TEAMS_KEPT);
    for (const team of dismissed) {
      members.delete(team);
      dismissals[team] = (dismissals[team] ?? 0) + 1;
    }
    for (const team of entrants) members.add(team);
    game.remove(new Set(dismissed));
    game.addColumns(entrants);
    game.addRows(entrants);
  }
}
