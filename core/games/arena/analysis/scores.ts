import { POINTS_PER_SCORE, teamCount, type PairTable, type TeamList } from './pair-table.ts';

/** A mix of a table's teams. */
export interface PackedMix {
  readonly teams: TeamList;
  readonly weights: readonly number[];
}

/** Adds `weight` times each team's score against one enemy to `scores`. */
export function addScores(scores: Float64Array, points: Int8Array, weight: number): void {
  const share = weight / POINTS_PER_SCORE;
  for (let team = 0; team < scores.length; team++) {
    scores[team] = (scores[team] ?? 0) + share * (points[team] ?? 0);
  }
}

/** Each team's score against a mix. */
export function scoreTeams(table: PairTable, teams: TeamList, mix: PackedMix): Float64Array {
  const scores = new Float64Array(teamCount(teams));
  const points = new Int8Array(scores.length);
  mix.weights.forEach((weight, enemy) => {
    table.play(teams, mix.teams, enemy, points);
    addScores(scores, points, weight);
  });
  return scores;
}

/** The places of up to `count` scores above `floor`, highest first. */
export function highest(scores: Float64Array, count: number, floor = -Infinity): number[] {
  const byScore = (one: number, other: number): number => (scores[other] ?? 0) - (scores[one] ?? 0);
  const found: number[] = [];
  let bar = floor;
  for (let team = 0; team < scores.length; team++) {
    if ((scores[team] ?? 0) <= bar || found.push(team) < 2 * count) continue;
    // Halving the list whenever it fills raises the bar, so that most teams are never sorted.
    found.sort(byScore).length = count;
    bar = scores[found[count - 1] ?? 0] ?? bar;
  }
  return found.sort(byScore).slice(0, count);
}
