import { dialog, type FileFilter } from 'electron';
import { basename } from 'node:path';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import { describeCause } from '../storage/disk.ts';
import { exportBytes } from '../storage/save-file.ts';

/** The path of a file that the player chooses to open, or undefined if they cancel. */
export async function chooseFile(
  window: Electron.BrowserWindow,
  filters: FileFilter[],
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, { filters, properties: ['openFile'] });
  return filePaths[0];
}

/** Saves where the player chooses, and gives the file's name, or undefined if they cancel. */
export async function exportFile(
  window: Electron.BrowserWindow,
  suggestedName: string,
  content: () => Uint8Array | Promise<Uint8Array>,
): Promise<Result<string | undefined>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: suggestedName,
  });
  if (canceled) return ok(undefined);
  const bytes = await content();
  try {
    await exportBytes(filePath, bytes);
    return ok(basename(filePath));
  } catch (error) {
    return fail('unsaved', { name: basename(filePath), cause: describeCause(error) });
  }
}
