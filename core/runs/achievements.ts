import { playerOf, type KnownPlayer } from '../players/identity.ts';
import { achievementsOf, type Achievement } from '../progress/achievements.ts';
import { runsBy } from './bests.ts';
import type { ListedRun, RunGame, Shape } from './game.ts';

/** One player's achievements in a game, from everyone's runs. A guest has no id, and earns none. */
export function runAchievements<S extends Shape>(
  game: RunGame<S>,
  known: readonly KnownPlayer[],
  playerId: string | undefined,
  everyones: readonly ListedRun<S>[],
): Achievement[] {
  const runs = playerId === undefined ? [] : everyones;
  return (
    game.sharedAchievements?.(runs, (one) => playerOf(known, one).id === playerId) ??
    achievementsOf(game.achievements, runsBy(known, playerId, runs))
  );
}
