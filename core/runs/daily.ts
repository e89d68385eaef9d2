import type { ListedRun } from './game.ts';

/** How a day's game stands. A first try that ended without a win is `tried`. */
export type DailyState = 'open' | 'in-play' | 'won' | 'tried';

/** From a player's runs on one day's seed, oldest first. Only the first counts. */
export function dailyStateOf([first]: readonly Pick<ListedRun, 'outcome'>[]): DailyState {
  if (!first) return 'open';
  if (first.outcome === null) return 'in-play';
  return first.outcome === 'won' ? 'won' : 'tried';
}

export function isDone(state: DailyState): boolean {
  return state === 'won' || state === 'tried';
}
