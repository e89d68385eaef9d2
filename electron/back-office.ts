import { showArrivals } from './arrivals.ts';
import { allHandlers } from './ipc/all-handlers.ts';
import type { Requests } from './ipc/contract.ts';
import type { Handlers } from './ipc/handler.ts';
import type { Services } from './services.ts';
import { revealWhenGone } from './windows/history-feed.ts';

/** All that the first frame can do without: the games' rules, their stores and the folder's watch. */
export function openBackOffice(
  services: Services,
  game: Electron.BrowserWindow,
): Handlers<Requests> {
  const handlers = allHandlers(services);
  revealWhenGone(services, game);
  showArrivals(services);
  return handlers;
}
