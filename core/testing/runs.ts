import type { ListedRun, RunGame, Shape } from '../runs/game.ts';
import { listRun, type Run } from '../runs/run.ts';
import { orThrow } from '../shared/result.ts';

export function listed<S extends Shape>(game: RunGame<S>, run: Run<S>): ListedRun<S> {
  return orThrow(listRun(game, run));
}

/** The text of a game's file of runs in play. */
export function savedRuns(game: RunGame, ...data: readonly Run[]): string {
  return JSON.stringify({ version: game.migrations.length + 1, data });
}

/** Lines for games.jsonl. */
export function filedRuns({ mode, migrations }: RunGame, ...runs: readonly Run[]): string {
  const version = migrations.length + 1;
  return runs.map((data) => `${JSON.stringify({ version, mode, data })}\n`).join('');
}

/** The first of the games, made from seeds 0, 1, 2 and so on, that passes a test. */
export function firstSeeded<Game>(
  make: (seed: string) => Game,
  test: (game: Game) => boolean,
): Game {
  for (let seed = 0; seed < 2000; seed++) {
    const game = make(`SEED${seed}`);
    if (test(game)) return game;
  }
  throw new Error('No seed gives such a game.');
}
