import { app, BrowserWindow } from 'electron';
import { openRunStores } from './ipc/handlers/runs.ts';
import type { Services } from './services.ts';
import { publishShellState } from './shell-state.ts';
import { FollowedFolder, LIST_FOLDERS } from './storage/followed-folder.ts';
import { FollowedLines } from './storage/followed-lines.ts';
import { FollowedList } from './storage/followed-list.ts';
import { GAME_LINES } from './storage/game-lines.ts';
import { openHeroFigures } from './storage/hero-figures.ts';
import { HERO_LIST } from './storage/hero-list.ts';
import { LOG_LINES } from './storage/match-log.ts';

/** Watches the data folder, and has every window show what other programs put in it. */
export function showArrivals(services: Services): void {
  const { folder } = services;
  const figures = services.shared(openHeroFigures);
  const stores = services.shared(openRunStores);
  for (const format of [LOG_LINES, GAME_LINES]) {
    folder.follow(format.name, new FollowedLines(folder, format));
  }
  folder.follow(HERO_LIST, new FollowedList(folder));
  for (const name of LIST_FOLDERS) folder.follow(name, new FollowedFolder(folder, name));
  let telling: NodeJS.Immediate | undefined;
  // Later, since a file may arrive while it is being read, and several arrive together.
  folder.on('arrived', () => {
    clearImmediate(telling);
    telling = setImmediate(() => {
      publishShellState(services);
      services.broadcast('heroes:figures-changed', figures.read());
      services.broadcast('history:changed', undefined);
      for (const { game } of stores) services.broadcast('runs:changed', game.id);
      services.broadcast('shell:arrived', undefined);
    });
  });
  folder.watch(() =>
    BrowserWindow.getAllWindows().some((one) => one.isVisible() && !one.isMinimized()),
  );
  app.once('will-quit', () => {
    folder.poll({ last: true });
  });
}
