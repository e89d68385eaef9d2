import * as fs from 'node:fs';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import { notice } from '../../core/shared/result.ts';
import type { DataFolder } from './data-folder.ts';
import { fileStamp, readFileWithin } from './read-file.ts';

/** The subfolders that hold hero lists and their figures. */
export const LIST_FOLDERS = ['rosters', 'kept-lists', 'shelf', 'shelf/deleted'];
/** Of each subfolder. Thousands of lists of the usual size fit. */
const REMEMBERED_BYTES = 20_000_000;

/**
 * A subfolder that is written again if it is deleted. One file of it may go, since the game and its
 * players remove lists on purpose.
 */
export class FollowedFolder {
  readonly #files = new Map<string, { stamp: string; bytes: Uint8Array; missed: boolean }>();

  constructor(
    private readonly folder: DataFolder,
    private readonly name: string,
  ) {}

  look(): void {
    if (fs.existsSync(this.folder.pathOf(this.name))) this.#remember();
    else this.#writeAgain();
  }

  #remember(): void {
    let room = REMEMBERED_BYTES;
    for (const [name, file] of this.#files) {
      const isThere = fileStamp(this.folder.pathOf(name)) !== undefined;
      // Not at the first look, which may fall in the midst of the whole folder's deletion.
      if (!isThere && file.missed) this.#files.delete(name);
      file.missed = !isThere;
      room -= file.bytes.length;
    }
    const names = this.folder.namesIn(this.name);
    for (const name of names.ok ? names.value : []) {
      const path = this.folder.pathOf(name);
      const [stamp, known] = [fileStamp(path), this.#files.get(name)];
      if (stamp === undefined || stamp === known?.stamp) continue;
      room += known?.bytes.length ?? 0;
      const file = readFileWithin(path, Math.min(room, MAX_ROSTER_BYTES));
      if (!file.ok || !file.value) continue;
      this.#files.set(name, { stamp, bytes: file.value, missed: false });
      room -= file.value.length;
    }
  }

  #writeAgain(): void {
    const lost = [...this.#files].filter(([name]) => !this.folder.isHeld(name));
    if (lost.length === 0) return;
    const saved = lost.map(([name, { bytes }]) => this.folder.replace(name, bytes));
    if (saved.every(({ ok }) => ok)) this.folder.notify(notice('files-written-again'));
  }
}
