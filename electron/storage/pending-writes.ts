import * as fs from 'node:fs';
import { basename, extname } from 'node:path';
import type { Disk } from './disk.ts';
import { fileStamp, holdsTextAfter, statFile } from './read-file.ts';
import { appendLineToFile, replaceFile, syncFile } from './save-file.ts';

/** Renames a file to a free name beside it, such as `settings.damaged-1.json`, and gives that name. */
export function setAside(path: string, label: string): string {
  const ending = extname(path);
  for (let number = 1; ; number += 1) {
    const aside = `${path.slice(0, path.length - ending.length)}.${label}-${number}${ending}`;
    if (fs.existsSync(aside)) continue;
    if (fs.lstatSync(path).isSymbolicLink()) replaceFile(aside, fs.readFileSync(path));
    else fs.renameSync(path, aside);
    return basename(aside);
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
