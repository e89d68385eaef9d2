import type { Services } from '../../services.ts';
import type { HeroesRequests } from '../channels/heroes.ts';
import type { Handlers } from '../handler.ts';

export function heroesHandlers(_services: Services): Handlers<HeroesRequests> {
  return {};
}
