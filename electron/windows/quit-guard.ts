import { dialog } from 'electron';
import type { DataFolder } from '../storage/data-folder.ts';

const BUTTONS = ['Keep playing', 'Quit and lose it'];

/** Closing tries once more to save what is held, and warns if that fails. */
export function guardUnsaved(window: Electron.BrowserWindow, folder: DataFolder): void {
  window.on('close', (event) => {
    if (folder.unsaved.length > 0) folder.retry();
    if (folder.unsaved.length === 0) return;
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      title: 'Hero Arena',
      message: 'Some of your play is not saved.',
      detail: `${folder.unsaved.join('\n')}\n\nThe data folder is ${folder.path}`,
      buttons: BUTTONS,
      defaultId: 0,
      cancelId: 0,
    });
    if (choice === 0) event.preventDefault();
  });
}
