import { unwatchFile, watchFile } from 'node:fs';
import type { Services } from '../services.ts';
import { openMatchLog } from '../storage/match-log.ts';
import { takeRightOfWay } from '../storage/right-of-way.ts';

/** Polling follows a symlink, and works on a network drive. */
const POLL_MS = 400;
/** Sooner than this, the window has drawn its first rows and asks for the whole log itself. */
const LONGEST_START_MS = 1500;

/** Tells the history window of each change to the log, and frees the list when it closes. */
export function feedHistory(services: Services, window: Electron.BrowserWindow): void {
  const log = services.shared(openMatchLog);
  const tell = (): void => {
    services.broadcast('history:changed', undefined);
  };
  takeRightOfWay(LONGEST_START_MS);
  log.on('change', tell);
  watchFile(log.path, { interval: POLL_MS, persistent: false }, tell);
  window.on('closed', () => {
    log.off('change', tell);
    unwatchFile(log.path, tell);
    log.forget();
  });
}

/** Nobody is watching a match any more once the game's page has crashed or been loaded again. */
export function revealWhenGone(services: Services, { webContents }: Electron.BrowserWindow): void {
  const reveal = (): void => {
    services.shared(openMatchLog).reveal();
  };
  webContents.on('render-process-gone', reveal);
  webContents.on('did-navigate', reveal);
}
