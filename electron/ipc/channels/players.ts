import type { PlayerChange } from '../../../core/players/changes.ts';
import type { Player } from '../../../core/players/identity.ts';
import type { Result } from '../../../core/shared/result.ts';
import type { ShellState } from './shell.ts';

export interface PlayersRequests {
  'players:remember': { input: string; output: Result<Player> };
  'players:change': { input: PlayerChange; output: Result<ShellState> };
}
