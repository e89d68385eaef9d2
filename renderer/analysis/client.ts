import type { Solution } from '../../core/games/arena/analysis/solve.ts';
import { Thinker } from '../workers/thinker.svelte.ts';
import type { Solutions } from './recall.ts';
import type { AnalysisTasks } from './worker.ts';

const SOLUTIONS_KEPT = 8;

/** From the least to the most recently used. */
export const recalled = new Map<string, Solution>();

export function remember(solved: Solutions): void {
  for (const [key, solution] of solved) {
    recalled.delete(key);
    recalled.set(key, solution);
  }
  for (const stale of [...recalled.keys()].slice(0, -SOLUTIONS_KEPT)) recalled.delete(stale);
}

export function startThinker(): Thinker<AnalysisTasks> {
  return new Thinker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
