import { dialog } from 'electron';
import { notice } from '../../core/shared/result.ts';
import { recordError } from '../errors.ts';
import type { Services } from '../services.ts';
import { t } from '../text.ts';

const MOST_CRASHES = 3;
const WITHIN_MS = 30_000;

/** Loads the page again, on the same screen, unless it does nothing but crash. */
export function recoverFromCrashes(services: Services, window: Electron.BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    recordError(services, `A window's process ended: ${reason}, exit code ${exitCode}.`);
    crashes = [...crashes.filter((time) => Date.now() - time < WITHIN_MS), Date.now()];
    if (crashes.length > MOST_CRASHES) {
      dialog.showErrorBox(
        t('native.crashing.title'),
        t('native.crashing.text', { folder: services.folder.path }),
      );
      window.close();
      return;
    }
    services.folder.notify(notice('window-reopened'));
    // Chromium is still taking the old process down while this event runs.
    setImmediate(() => {
      if (!window.isDestroyed()) window.webContents.reload();
    });
  });
}
