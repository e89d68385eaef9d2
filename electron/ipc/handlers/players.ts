import * as v from 'valibot';
import { remember } from '../../../core/players/profiles.ts';
import { ok } from '../../../core/shared/result.ts';
import type { Services } from '../../services.ts';
import { publishShellState } from '../../shell-state.ts';
import { openProfiles } from '../../storage/player-files.ts';
import type { PlayersRequests } from '../channels/players.ts';
import type { Handlers } from '../handler.ts';

const typed = v.pipe(v.string(), v.maxLength(1_000_000));

export function playersHandlers(services: Services): Handlers<PlayersRequests> {
  const file = services.shared(openProfiles);
  return {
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
