import { playerOf, type KnownPlayer } from '../players/identity.ts';
import { achievementsOf, type Achievement } from '../progress/achievements.ts';
import { runsBy } from './bests.ts';
import type { ListedRun, RunGame, Shape } from './game.ts';

/** One player's achievements in a game, from everyone's runs. */
export function runAchievements<S extends Shape>(
  game: RunGame<S>,
  known: readonly KnownPlayer[],
  playerId: string | undefined,
  runs: readonly ListedRun<S>[],
): Achievement[] {
  return (
    game.sharedAchievements?.(runs, (one) => playerOf(known, one).id === playerId) ??
    achievementsOf(game.achievements, runsBy(known, playerId, runs))
  );
}
