import { dialog } from 'electron';
import type { DataFolder } from '../storage/data-folder.ts';
import { say, t } from '../text.ts';

/** Closing tries once more to save what is held, and warns if that fails. */
export function guardUnsaved(window: Electron.BrowserWindow, folder: DataFolder): void {
  window.on('close', (event) => {
    if (folder.unsaved.length > 0) folder.retry();
    if (folder.unsaved.length === 0) return;
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      title: t('native.title.game'),
      message: t('native.unsaved.title'),
      detail: `${folder.unsaved.map(say).join('\n')}\n\n${t('native.unsaved.folder', { folder: folder.path })}`,
      buttons: [t('native.unsaved.stay'), t('native.unsaved.quit')],
      defaultId: 0,
      cancelId: 0,
    });
    if (choice === 0) event.preventDefault();
  });
}
