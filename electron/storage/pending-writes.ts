import * as fs from 'node:fs';
import { basename, extname } from 'node:path';
import type { Disk } from './disk.ts';
import { fileStamp, holdsTextAfter, statFile } from './read-file.ts';
import { appendLineToFile, followLinks, replaceFile, syncFile } from './save-file.ts';

/**
 * Renames a file to a free name beside it, such as `settings.damaged-1.json`, and gives that name.
 * A link stays, for the next save to follow: its target is renamed, and the whole path is given.
 */
export function setAside(path: string, label: string): string {
  const isLink = fs.lstatSync(path).isSymbolicLink();
  const file = isLink ? followLinks(path) : path;
  const ending = extname(file);
  for (let number = 1; ; number += 1) {
    const aside = `${file.slice(0, file.length - ending.length)}.${label}-${number}${ending}`;
    if (fs.existsSync(aside)) continue;
    fs.renameSync(file, aside);
    return isLink ? aside : basename(aside);
  }
}

/** A file's next content, until the disk has taken it. */
export class PendingContent {
  #stamp: string | undefined;

  constructor(
    readonly path: string,
    public bytes: Uint8Array,
    private readonly notify: (message: string) => void,
  ) {
    this.#stamp = fileStamp(path);
  }

  write(disk: Disk): void {
    const stamp = fileStamp(this.path);
    if (stamp !== undefined && stamp !== this.#stamp) {
      const aside = setAside(this.path, 'outside');
      this.notify(
        `Another program changed ${basename(this.path)} while it waited to be saved. That version is kept as ${aside}.`,
      );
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
  readonly lines: string[] = [];

  constructor(readonly path: string) {}

  write(disk: Disk): void {
    if (this.lines.length === 0) syncFile(this.path, disk);
    for (const line of [...this.lines]) {
      const start = statFile(this.path)?.size ?? 0;
      try {
        appendLineToFile(this.path, line, disk);
      } catch (error) {
        // A line that went in whole needs only its sync: a second append would double it.
        if (holdsTextAfter(this.path, start, line)) this.lines.shift();
        throw error;
      }
      this.lines.shift();
    }
  }
}
