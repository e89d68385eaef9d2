import type { Services } from '../../services.ts';
import type { HistoryRequests } from '../channels/history.ts';
import type { Handlers } from '../handler.ts';

export function historyHandlers(_services: Services): Handlers<HistoryRequests> {
  return {};
}
