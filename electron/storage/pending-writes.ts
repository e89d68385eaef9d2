import { basename } from 'node:path';
import { linesLacking } from '../../core/shared/join.ts';
import { finish } from '../../core/shared/work.ts';
import { notice, type Notice } from '../../core/shared/result.ts';
import { setAside } from './copies.ts';
import type { Disk } from './disk.ts';
import { fileStamp, readRange, statFile } from './read-file.ts';
import { appendLineToFile, replaceFile, syncFile } from './save-file.ts';

/** A file's next content, until the disk has taken it. */
export class PendingContent {
  #stamp: string | undefined;

  constructor(
    readonly path: string,
    public bytes: Uint8Array,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.#stamp = fileStamp(path);
  }

  write(disk: Disk): void {
    const stamp = fileStamp(this.path);
    if (stamp !== undefined && stamp !== this.#stamp) {
      const copy = setAside(this.path, 'outside');
      this.notify(notice('file-changed-outside', { name: basename(this.path), copy }));
    }
    try {
      replaceFile(this.path, this.bytes, disk);
    } finally {
      this.#stamp = fileStamp(this.path);
    }
  }
}

/** Lines for the end of a file, until the disk has taken them. */
export class PendingLines {
  /** The lines that are not in the file, oldest first. */
  lines: readonly string[] = [];

  constructor(readonly path: string) {}

  write(disk: Disk): void {
    if (this.lines.length === 0) {
      syncFile(this.path, disk);
      return;
    }
    const start = statFile(this.path)?.size ?? 0;
    try {
      appendLineToFile(this.path, this.lines.join('\n'), disk);
      this.lines = [];
    } catch (error) {
      // A line that went in whole needs only its sync: a second append would double it.
      const end = statFile(this.path)?.size ?? 0;
      const written = end > start ? readRange(this.path, start, end) : undefined;
      this.lines = finish(linesLacking(written?.toString().split('\n') ?? [], this.lines));
      throw error;
    }
  }
}
