import type { ListedRun, RunGame, Shape } from '../../core/runs/game.ts';
import { request } from '../shell/bridge.ts';

/** All of a game's runs that History lists, oldest first. */
export async function everyonesRuns<S extends Shape>(game: RunGame<S>): Promise<ListedRun<S>[]> {
  const all: ListedRun[] = [];
  for (;;) {
    const { runs, total } = await request('runs:history', { game: game.id, start: all.length });
    if (all.push(...runs) >= total) return all as ListedRun<S>[];
  }
}
