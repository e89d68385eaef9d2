import type { Player } from '../../../core/players/identity.ts';
import type { Result } from '../../../core/shared/result.ts';

export interface PlayersRequests {
  'players:remember': { input: string; output: Result<Player> };
}
