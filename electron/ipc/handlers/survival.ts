import type { Services } from '../../services.ts';
import type { SurvivalRequests } from '../channels/survival.ts';
import type { Handlers } from '../handler.ts';

export function survivalHandlers(_services: Services): Handlers<SurvivalRequests> {
  return {};
}
