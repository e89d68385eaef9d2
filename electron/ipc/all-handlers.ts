import type { Services } from '../services.ts';
import type { Requests } from './contract.ts';
import type { Handlers } from './handler.ts';
import { arenaHandlers } from './handlers/arena.ts';
import { duelHandlers } from './handlers/duel.ts';
import { heroesHandlers } from './handlers/heroes.ts';
import { historyHandlers } from './handlers/history.ts';
import { puzzlesHandlers } from './handlers/puzzles.ts';
import { shellHandlers } from './handlers/shell.ts';
import { survivalHandlers } from './handlers/survival.ts';

export function allHandlers(services: Services): Handlers<Requests> {
  return {
    ...shellHandlers(services),
    ...arenaHandlers(services),
    ...duelHandlers(services),
    ...heroesHandlers(services),
    ...historyHandlers(services),
    ...puzzlesHandlers(services),
    ...survivalHandlers(services),
  };
}
