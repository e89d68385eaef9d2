import type { Services } from '../../services.ts';
import type { CoachRequests } from '../channels/coach.ts';
import type { Handlers } from '../handler.ts';

export function coachHandlers(_services: Services): Handlers<CoachRequests> {
  return {};
}
