import { app, dialog, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import type { Services } from '../services.ts';
import { describeCause } from '../storage/disk.ts';
import { exportBytes, type Bytes } from '../storage/save-file.ts';
import { openWindowPlaces } from '../storage/window-places.ts';

/** Electron's dialogs always start in Downloads, unless they are told where. */
function lastFolder(services: Services): string {
  const { dialogFolder } = services.shared(openWindowPlaces).read();
  return dialogFolder !== undefined && existsSync(dialogFolder)
    ? dialogFolder
    : app.getPath('downloads');
}

function rememberFolderOf(services: Services, file: string): void {
  services
    .shared(openWindowPlaces)
    .update((places) => ({ ...places, dialogFolder: dirname(file) }));
}

/** The path of a file that the player chooses to open, or undefined if they cancel. */
export async function chooseFile(
  services: Services,
  window: Electron.BrowserWindow,
  filters: FileFilter[],
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: lastFolder(services),
    filters,
    properties: ['openFile'],
  });
  const [path] = filePaths;
  if (path !== undefined) rememberFolderOf(services, path);
  return path;
}

/** Saves where the player chooses, and gives the file's name, or undefined if they cancel. */
export async function exportFile(
  services: Services,
  window: Electron.BrowserWindow,
  suggestedName: string,
  content: () => Bytes | Promise<Bytes>,
): Promise<Result<string | undefined>> {
  const ending = extname(suggestedName).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder(services), suggestedName),
    // Without one, Windows drops the ending from a name that the player types.
    filters: [{ name: ending.toUpperCase(), extensions: [ending] }],
  });
  if (canceled) return ok(undefined);
  const bytes = await content();
  try {
    await exportBytes(filePath, bytes);
  } catch (error) {
    return fail('unsaved', { name: basename(filePath), cause: describeCause(error) });
  }
  rememberFolderOf(services, filePath);
  return ok(basename(filePath));
}
