import type { Services } from '../services.ts';
import type { Requests } from './contract.ts';
import type { Handlers } from './handler.ts';
import { arenaHandlers } from './handlers/arena.ts';
import { backupHandlers } from './handlers/backup.ts';
import { heroesHandlers } from './handlers/heroes.ts';
import { historyHandlers } from './handlers/history.ts';
import { playersHandlers } from './handlers/players.ts';
import { puzzlesHandlers } from './handlers/puzzles.ts';
import { runsHandlers } from './handlers/runs.ts';
import { sharingHandlers } from './handlers/sharing.ts';
import { shellHandlers } from './handlers/shell.ts';

export function allHandlers(services: Services): Handlers<Requests> {
  return {
    ...shellHandlers(services),
    ...arenaHandlers(services),
    ...backupHandlers(services),
    ...heroesHandlers(services),
    ...historyHandlers(services),
    ...playersHandlers(services),
    ...puzzlesHandlers(services),
    ...runsHandlers(services),
    ...sharingHandlers(services),
  };
}
