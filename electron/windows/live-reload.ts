import { BrowserWindow } from 'electron';
import { watchFile } from 'node:fs';
import { join } from 'node:path';

/** For `npm run dev`. Polls, since each build deletes the folder that a watcher would hold. */
export function reloadOnRebuild(rendererFolder: string): void {
  watchFile(
    join(rendererFolder, 'index.html'),
    { interval: 300, persistent: false },
    ({ size }) => {
      if (size === 0) return;
      for (const window of BrowserWindow.getAllWindows()) window.webContents.reloadIgnoringCache();
    },
  );
}
