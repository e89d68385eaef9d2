import * as v from 'valibot';
import { RUN_GAMES } from '../../../core/games/index.ts';
import { changePlayer, playerChangeSchema } from '../../../core/players/changes.ts';
import { guestsAmong } from '../../../core/players/guests.ts';
import { remember } from '../../../core/players/profiles.ts';
import { ok } from '../../../core/shared/result.ts';
import type { Services } from '../../services.ts';
import { publishShellState } from '../../shell-state.ts';
import { openMatchLog } from '../../storage/match-log.ts';
import { openProfiles } from '../../storage/player-files.ts';
import type { PlayersRequests } from '../channels/players.ts';
import type { Handlers } from '../handler.ts';

const typed = v.pipe(v.string(), v.maxLength(1_000_000));

export function playersHandlers(services: Services): Handlers<PlayersRequests> {
  const file = services.shared(openProfiles);

  async function guests(): Promise<string[]> {
    const { standings } = await services.shared(openMatchLog).totals();
    return guestsAmong(standings, file.read());
  }

  return {
    'players:change': {
      input: playerChangeSchema,
      async run(change) {
        const taken = change.type === 'rename' ? await guests() : [];
        const changed = changePlayer(file.read(), change, taken);
        if (!changed.ok) return changed;
        file.update(() => changed.value);
        const state = publishShellState(services);
        if (change.type !== 'dress') {
          services.broadcast('history:changed', undefined);
          for (const { id } of RUN_GAMES) services.broadcast('runs:changed', id);
        }
        return ok(state);
      },
    },
    'players:remember': {
      input: typed,
      run(name) {
        const found = remember(file.read(), name);
        if (!found.ok) return found;
        if (found.value.profiles !== file.read()) {
          file.update(() => found.value.profiles);
          publishShellState(services);
        }
        return ok(found.value.player);
      },
    },
  };
}
