import type { DataFolder } from './data-folder.ts';
import { replaceFile } from './save-file.ts';

const FILE = 'errors.log';
const HEADER = 'Hero Arena error log, version 1\n';
export const ERROR_LOG_LIMIT = 200_000;
const ENTRY_LIMIT = 8000;

/** Keeps the newest entries that fit. Never throws, since it is the last resort itself. */
export function logError(folder: DataFolder, time: string, details: string): void {
  const old = folder.read(FILE, ERROR_LOG_LIMIT);
  const entries = Buffer.concat([
    (old.ok ? old.value?.subarray(HEADER.length) : undefined) ?? new Uint8Array(),
    Buffer.from(`\n${time}\n${details.slice(0, ENTRY_LIMIT)}\n`),
  ]);
  const newest = entries.subarray(HEADER.length - ERROR_LOG_LIMIT);
  try {
    replaceFile(folder.pathOf(FILE), Buffer.concat([Buffer.from(HEADER), newest]));
  } catch {
    // The player still has the details on screen.
  }
}
