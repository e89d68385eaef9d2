import { solveRoster, type Solution } from '../../core/games/arena/analysis/solve.ts';
import type { Watch } from '../../core/games/arena/analysis/watch.ts';
import { rosterHash } from '../../core/roster/hash.ts';
import type { RosterInput } from './jobs.ts';

/** The rosters solved so far, by their content and limit. */
export type Solutions = ReadonlyMap<string, Solution>;

/** A roster's solution, and the key to keep it under: the roster's content and the limit. */
export function solveOrRecall(
  { heroes, limit }: RosterInput,
  known: Solutions,
  watch: Watch,
): { key: string; solution: Solution } {
  const key = `${rosterHash(heroes)} ${limit}`;
  const recalled = known.get(key);
  if (recalled) return { key, solution: recalled };
  const solved = solveRoster(heroes, limit, watch);
  if (!solved.ok) throw new RangeError(solved.error.message);
  return { key, solution: solved.value };
}
