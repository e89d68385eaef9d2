import type { Services } from '../../services.ts';
import type { ArenaRequests } from '../channels/arena.ts';
import type { Handlers } from '../handler.ts';

export function arenaHandlers(_services: Services): Handlers<ArenaRequests> {
  return {};
}
