import * as v from 'valibot';
import { duelSettingsSchema, entrantSchema } from '../../../core/games/duel/record.ts';
import { duelBests, type DuelSummary } from '../../../core/games/duel/summary.ts';
import { sameName } from '../../../core/shared/names.ts';
import { newSeed, now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import { openDuels, type Duels } from '../../storage/duels.ts';
import type { DuelRequests } from '../channels/duel.ts';
import type { Handlers } from '../handler.ts';

export function duelHandlers(services: Services): Handlers<DuelRequests> {
  const duels = (): Duels => services.shared(openDuels);

  function reveal(): void {
    if (duels().reveal()) services.broadcast('duel:changed', undefined);
  }

  /** History can outlive the window in which a fight was being watched. */
  function revealOnClose(window: Electron.BrowserWindow): void {
    window.off('closed', reveal).once('closed', reveal);
  }

  function ownGames(): DuelSummary[] {
    reveal();
    const { player } = services;
    return duels()
      .list()
      .filter(({ record }) => sameName(record.player, player));
  }

  return {
    'duel:standing': {
      input: v.undefined(),
      run() {
        const games = ownGames();
        return { latest: games.at(-1) ?? null, best: duelBests(games)[0]?.longest.streak ?? 0 };
      },
    },
    'duel:start': {
      input: v.object({
        settings: duelSettingsSchema,
        first: entrantSchema,
        opponent: entrantSchema,
      }),
      run({ settings, first, opponent }, caller) {
        revealOnClose(caller);
        const game = { player: services.player, seed: newSeed(), settings, first, opponents: [] };
        return duels().fight(game, opponent, now());
      },
    },
    'duel:stay-on': {
      input: v.object({ seed: v.string(), opponent: entrantSchema }),
      run({ seed, opponent }, caller) {
        const game = ownGames().find(({ record }) => record.seed === seed);
        if (!game) throw new Error('This duel is no longer among the saved games.');
        revealOnClose(caller);
        return duels().fight(game.record, opponent, now());
      },
    },
    'duel:games': { input: v.undefined(), run: () => duels().list() },
  };
}
