import { showArrivals } from './arrivals.ts';
import { allHandlers } from './ipc/all-handlers.ts';
import type { Requests } from './ipc/contract.ts';
import type { Handlers } from './ipc/handler.ts';
import type { Services } from './services.ts';
import { whenLanguageChanges } from './text.ts';
import { revealWhenGone } from './windows/history-feed.ts';
import { installMenu } from './windows/menu.ts';

/** All that the first frame can do without: the games, their stores, the folder's watch and the menu. */
export function openBackOffice(
  services: Services,
  game: Electron.BrowserWindow,
): Handlers<Requests> {
  const handlers = allHandlers(services);
  revealWhenGone(services, game);
  showArrivals(services);
  installMenu(services);
  whenLanguageChanges(() => {
    installMenu(services);
  });
  return handlers;
}
