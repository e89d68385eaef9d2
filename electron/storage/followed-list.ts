import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import { notice } from '../../core/shared/result.ts';
import { keepCopy } from './copies.ts';
import type { DataFolder } from './data-folder.ts';
import { HERO_LIST, STOCK_LIST } from './hero-list.ts';
import { fileStamp, readFileWithin } from './read-file.ts';

/** Longer than two of the folder's slowest polls, which a change may take to settle. */
const TOGETHER_MS = 5000;

/**
 * Players edit and delete ListHero.txt on purpose, so it is never joined. But where it changes
 * together with the saved files, the whole folder was restored or deleted, and their list is kept.
 */
export class FollowedList {
  #stamp: string | undefined | null = null;
  #bytes: Uint8Array | undefined;
  #displaced: { bytes: Uint8Array; at: number } | undefined;
  #othersChangedAt = -Infinity;

  constructor(private readonly folder: DataFolder) {
    folder.on('arrived', (name) => {
      if (name.endsWith('.json')) this.#othersChangedAt = performance.now();
    });
  }

  look(settled: boolean, ownChange = false): void {
    const path = this.folder.pathOf(HERO_LIST);
    const stamp = fileStamp(path);
    if (stamp !== this.#stamp) {
      if (!settled && this.#stamp !== null) return;
      const file = readFileWithin(path, MAX_ROSTER_BYTES);
      if (!file.ok) return;
      if (this.#bytes && !ownChange)
        this.#displaced = { bytes: this.#bytes, at: performance.now() };
      [this.#stamp, this.#bytes] = [stamp, file.value];
    }
    if (this.#displaced && Math.abs(this.#displaced.at - this.#othersChangedAt) < TOGETHER_MS) {
      const { bytes } = this.#displaced;
      this.#displaced = undefined;
      this.#keep(bytes);
    }
  }

  #keep(bytes: Uint8Array): void {
    if (!this.#bytes) this.folder.replace(HERO_LIST, bytes);
    else if ([this.#bytes, STOCK_LIST].every((other) => Buffer.compare(other, bytes) !== 0)) {
      const copy = keepCopy(this.folder, HERO_LIST, 'replaced', bytes);
      this.folder.notify(notice('file-not-joined', { name: HERO_LIST, copy }));
    }
  }
}
