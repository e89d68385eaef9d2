import { playerOf, type KnownPlayer } from '../players/identity.ts';
import { distinct } from '../shared/lists.ts';
import type { ListedRun, RunGame, Score, Shape } from './game.ts';
import type { Run } from './run.ts';

/** Daily runs compete among themselves. */
export const DAILY_CATEGORY = 'daily';

export type Unranked = 'typed' | 'daily-retry' | 'hints';

/** Why a run cannot set a personal best, or null if it can. */
export function whyUnranked({ origin, hints }: Pick<Run, 'origin' | 'hints'>): Unranked | null {
  if (origin === 'typed' || origin === 'daily-retry') return origin;
  return origin === 'fresh' && hints > 0 ? 'hints' : null;
}

export interface Best<S extends Shape = Shape> extends Score {
  readonly listed: ListedRun<S>;
}

/** The best of some runs in each category. Of equal ones, the first listed stands. */
export function bestsOf<S extends Shape>(
  game: RunGame<S>,
  runs: readonly ListedRun<S>[],
): Best<S>[] {
  const bests = new Map<string, Best<S>>();
  for (const listed of runs) {
    const score = whyUnranked(listed.run) === null ? game.scoreOf(listed) : null;
    if (!score) continue;
    const category = listed.run.origin === 'daily' ? DAILY_CATEGORY : score.category;
    if (score.points > (bests.get(category)?.points ?? -Infinity)) {
      bests.set(category, { category, points: score.points, listed });
    }
  }
  return [...bests.values()];
}

export function runsBy<S extends Shape>(
  known: readonly KnownPlayer[],
  playerId: string | undefined,
  runs: readonly ListedRun<S>[],
): ListedRun<S>[] {
  return runs.filter(({ run }) => playerOf(known, run).id === playerId);
}

/** Each player's bests, the highest first. */
export function everyonesBests<S extends Shape>(
  game: RunGame<S>,
  oldestFirst: readonly ListedRun<S>[],
  known: readonly KnownPlayer[],
): Best<S>[] {
  return distinct(oldestFirst.map(({ run }) => playerOf(known, run).id))
    .flatMap((id) => bestsOf(game, runsBy(known, id, oldestFirst)))
    .sort((one, other) => other.points - one.points);
}
