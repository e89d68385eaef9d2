import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { fail, ok, type Failure, type Result } from '../../core/shared/result.ts';
import { describeCause, type Disk } from './disk.ts';
import { PendingContent, PendingLines } from './pending-writes.ts';
import { readFileWithin, type ReadResult } from './read-file.ts';

export type SaveResult = Result<undefined, Failure<'unsaved'>>;

/**
 * The folder of everything a player keeps. A write that fails is held in memory, where reads see
 * it, until a retry or a later write to the same file succeeds.
 *
 * Emits `change` when its notices or its unsaved files change.
 */
export class DataFolder extends EventEmitter<{ change: [] }> {
  readonly path: string;
  readonly #disk: Disk;
  readonly #held = new Map<string, { write: PendingContent | PendingLines; message: string }>();
  readonly #notices = new Map<string, { dismissed: boolean }>();

  constructor(path: string, disk: Disk = fs) {
    super();
    this.path = resolve(path);
    this.#disk = disk;
  }

  /** `name` is chosen by the code, never by a player, and may have a subfolder. */
  pathOf(name: string): string {
    return join(this.path, name);
  }

  read(name: string, limit: number): ReadResult {
    const held = this.#held.get(name)?.write;
    return held instanceof PendingContent
      ? ok(held.bytes)
      : readFileWithin(this.pathOf(name), limit);
  }

  replace(name: string, bytes: Uint8Array): SaveResult {
    const held = this.#held.get(name)?.write;
    const write =
      held instanceof PendingContent
        ? held
        : new PendingContent(this.pathOf(name), bytes, this.notify.bind(this));
    write.bytes = bytes;
    return this.#attempt(name, write);
  }

  /** `line` has no line end. */
  appendLine(name: string, line: string): SaveResult {
    const held = this.#held.get(name)?.write;
    const write = held instanceof PendingLines ? held : new PendingLines(this.pathOf(name));
    write.lines.push(line);
    return this.#attempt(name, write);
  }

  /** The appended lines that are not in the file yet. */
  heldLines(name: string): readonly string[] {
    const held = this.#held.get(name)?.write;
    return held instanceof PendingLines ? [...held.lines] : [];
  }

  /** For each file with something unsaved: which file, and why. */
  get unsaved(): string[] {
    return [...this.#held.values()].map(({ message }) => message);
  }

  retry(): void {
    for (const [name, { write }] of [...this.#held]) this.#attempt(name, write);
  }

  get notices(): string[] {
    return [...this.#notices].filter(([, { dismissed }]) => !dismissed).map(([message]) => message);
  }

  /** Tells the player something about a file. The same words are shown only once. */
  notify(message: string): void {
    if (this.#notices.has(message)) return;
    this.#notices.set(message, { dismissed: false });
    this.emit('change');
  }

  dismissNotices(): void {
    for (const notice of this.#notices.values()) notice.dismissed = true;
    this.emit('change');
  }

  #attempt(name: string, write: PendingContent | PendingLines): SaveResult {
    try {
      write.write(this.#disk);
    } catch (error) {
      const message = `${name} could not be saved: ${describeCause(error)}.`;
      this.#held.set(name, { write, message });
      this.emit('change');
      return fail('unsaved', message);
    }
    if (this.#held.delete(name)) this.emit('change');
    return ok(undefined);
  }
}
