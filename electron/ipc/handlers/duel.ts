import type { Services } from '../../services.ts';
import type { DuelRequests } from '../channels/duel.ts';
import type { Handlers } from '../handler.ts';

export function duelHandlers(_services: Services): Handlers<DuelRequests> {
  return {};
}
