import { sameName } from '../../shared/names.ts';
import { replayRun, type Run } from './run.ts';
import { CHARACTER_IDS, type CharacterId } from './tables.ts';

/** Why a run cannot set a personal best, or null if it can. */
export function whyUnranked({ origin, hints }: Pick<Run, 'origin' | 'hints'>): string | null {
  if (origin === 'typed') return 'its seed was typed in';
  if (origin === 'daily-retry') return 'it is not the first try of the daily run';
  return origin === 'fresh' && hints > 0 ? 'it used hints' : null;
}

/** Any earlier run on a seed is a try at it, also one that was typed in or abandoned. */
export function hasTried(runs: readonly Run[], player: string, seed: string): boolean {
  return runs.some((run) => run.seed === seed && sameName(run.player, player));
}

/** Daily runs compete among themselves, and the others by character. */
export const BEST_CATEGORIES = [...CHARACTER_IDS, 'daily'] as const;
export type BestCategory = CharacterId | 'daily';

export interface Best {
  readonly category: BestCategory;
  readonly run: Run;
  readonly days: number;
}

/** A player's win in the fewest days in each category. Of equal wins, the first listed stands. */
export function personalBests(runs: readonly Run[], player: string): Best[] {
  const bests = new Map<BestCategory, Best>();
  for (const run of runs) {
    if (!sameName(run.player, player) || whyUnranked(run) !== null) continue;
    const { outcome, days } = replayRun(run).state;
    const category = run.origin === 'daily' ? 'daily' : run.character;
    if (outcome === 'won' && days < (bests.get(category)?.days ?? Infinity)) {
      bests.set(category, { category, run, days });
    }
  }
  return [...bests.values()];
}
