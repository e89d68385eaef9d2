import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { notice, type Notice } from '../../core/shared/result.ts';
import {
  copyName,
  keepBeforeMigration,
  keepCopy,
  keepLastGood,
  reserveLastGood,
  setAside,
} from './copies.ts';
import type { DataFolder } from './data-folder.ts';
import { describeCause } from './disk.ts';
import { formatContent, readContent, type Content } from './json-content.ts';
import { fileStamp, readFileWithin } from './read-file.ts';
import { versionOf, type Versioned } from './versioned.ts';

export interface JsonFormat<Data> extends Versioned<Data> {
  readonly name: string;
  /** In bytes. */
  readonly limit: number;
  /** What the file holds before it is first written. */
  readonly empty: Data;
  /**
   * The records of both versions: the same in either order, and no more when repeated. Without it,
   * a version that arrives is taken, and the one that it replaces is kept as a copy.
   */
  readonly join?: (mine: Data, theirs: Data) => Data;
  /** Whether `join` had to drop something of `version`, which is then kept as a copy. */
  readonly loses?: (version: Data, joined: Data) => boolean;
  /** Set for a file that holds no play: it is not watched, and has no last good version. */
  readonly minor?: true;
}

/**
 * A saved file of the form `{ version, data }`, saved at each change. Whatever another program puts
 * in its place is joined with what the game holds, before the game reads or writes on.
 */
export class JsonFile<Data> {
  #data: Data;
  #opened = false;
  /** Of the file as it was last dealt with. Null when it must be read to know. */
  #stamp: string | undefined | null = null;
  /** As the game last read or wrote them. */
  #bytes: Uint8Array | undefined;
  #hasUnknownKeys = false;
  /** Set while saving would destroy something that this version could not read. */
  #leftUntouched = false;

  constructor(
    private readonly folder: DataFolder,
    readonly format: JsonFormat<Data>,
  ) {
    this.#data = format.empty;
    if (!format.minor) folder.follow(format.name, this);
  }

  /** The same object for as long as the data is the same. */
  read(): Data {
    this.look(false);
    return this.#data;
  }

  update(change: (data: Data) => Data): Data {
    this.look(true);
    const data = change(this.#data);
    // Checked on the way out too, so that a fault here cannot write a file that reads as damaged.
    v.assert(this.format.schema, data);
    this.#data = data;
    this.#save();
    return data;
  }

  /** Joins in a version from elsewhere, such as a copy. */
  take(theirs: Data): void {
    this.update((mine) => this.#joined(mine, theirs));
    this.folder.emit('arrived', this.format.name);
  }

  /** Until a file has `settled`, one that is missing or damaged may only be on its way. */
  look(settled: boolean): void {
    const { name, limit } = this.format;
    const path = this.folder.pathOf(name);
    const stamp = fileStamp(path);
    if (stamp === this.#stamp) return;
    const first = !this.#opened;
    this.#opened = true;
    const file = first ? this.folder.read(name, limit) : readFileWithin(path, limit);
    const bytes = file.ok ? file.value : undefined;
    const content = bytes && !this.#isKnown(bytes) ? readContent(bytes, this.format) : undefined;
    if (!first && !settled && (!bytes || content?.ok === false)) return;

    this.#stamp = stamp;
    if (!file.ok && (first || stamp !== undefined)) {
      if (file.error.code === 'too-large') this.#setAside(file.error);
      else this.#waitUntilReadable(file.error);
    } else if (!bytes) this.#writeAgain();
    else if (content?.ok) this.#adopt(bytes, content.value, first);
    else if (content?.error.code === 'newer') this.#giveWayToNewer();
    else if (content) this.#setAside(notice('file-damaged', { name, cause: content.error }));
    if (first) this.#offerLastGood();
  }

  get #isEmpty(): boolean {
    return this.#data === this.format.empty;
  }

  #isKnown(bytes: Uint8Array): boolean {
    return !this.#leftUntouched && !!this.#bytes && Buffer.compare(bytes, this.#bytes) === 0;
  }

  #adopt(bytes: Uint8Array, content: Content<Data>, first: boolean): void {
    const { folder, format } = this;
    const { name, join } = format;
    const { version, data: theirs, damaged } = content;
    const mine = this.#data;
    const lacksMine =
      !this.#isEmpty && join && !isDeepStrictEqual(join(theirs, mine), join(theirs, theirs));
    this.#data = this.#joined(mine, theirs);
    this.#bytes = bytes;
    this.#hasUnknownKeys = content.hasUnknownKeys && damaged === 0;
    this.#leftUntouched = false;
    if (version < versionOf(format)) keepBeforeMigration(folder, name, version, bytes);
    if (damaged > 0) {
      const copy = keepCopy(folder, name, 'damaged', bytes);
      folder.notify(notice('entries-set-aside', { name, count: damaged, copy }));
    }
    if (damaged > 0 || lacksMine || (!first && folder.isHeld(name))) this.#save();
    else if (!format.minor) keepLastGood(folder, name, bytes);
    if (!first) folder.emit('arrived', name);
  }

  #joined(mine: Data, theirs: Data): Data {
    const { empty, join, loses } = this.format;
    if (mine === empty) return theirs;
    if (!join) {
      if (!isDeepStrictEqual(mine, theirs)) this.#keepReplaced(mine);
      return theirs;
    }
    const joined = join(mine, theirs);
    for (const version of [mine, theirs]) if (loses?.(version, joined)) this.#keepReplaced(version);
    return joined;
  }

  #keepReplaced(data: Data): void {
    const { name } = this.format;
    const copy = keepCopy(this.folder, name, 'replaced', formatContent(this.format, data));
    this.folder.notify(notice('file-not-joined', { name, copy }));
  }

  #save(): void {
    if (this.#leftUntouched) return;
    const { folder, format } = this;
    const { name, limit } = format;
    const bytes = formatContent(format, this.#data);
    if (bytes.length > limit) {
      folder.notify(notice('file-at-limit', { name, limit }));
      return;
    }
    if (this.#hasUnknownKeys && this.#bytes) {
      const copy = keepCopy(folder, name, 'replaced', this.#bytes);
      folder.notify(notice('file-unknown-keys', { name, copy }));
    }
    this.#hasUnknownKeys = false;
    this.#bytes = bytes;
    if (!folder.replace(name, bytes).ok) return;
    if (!format.minor) keepLastGood(folder, name, bytes);
    this.#stamp = null;
    this.look(false);
  }

  #writeAgain(): void {
    this.#leftUntouched = false;
    if (this.#isEmpty) return;
    this.#save();
    const { name, minor } = this.format;
    if (minor || this.folder.isHeld(name)) return;
    this.folder.notify(notice('files-written-again'));
    this.folder.emit('arrived', name);
  }

  #setAside(cause: Notice): void {
    const { folder, format } = this;
    try {
      if (this.#isEmpty) reserveLastGood(folder, format.name);
      const copy = setAside(folder.pathOf(format.name), 'damaged');
      folder.notify(notice(this.#isEmpty ? 'file-set-aside' : 'file-mended', { cause, copy }));
    } catch (error) {
      this.#leaveUntouched(notice('file-not-set-aside', { cause, why: describeCause(error) }));
      return;
    }
    this.#stamp = undefined;
    this.#leftUntouched = false;
    if (!this.#isEmpty) this.#save();
  }

  #giveWayToNewer(): void {
    if (!this.#isEmpty) this.#keepReplaced(this.#data);
    this.#leaveUntouched(notice('file-newer', { name: this.format.name }));
  }

  /** Another program may only be holding it. */
  #waitUntilReadable(cause: Notice): void {
    this.#stamp = null;
    this.#leaveUntouched(cause);
  }

  #leaveUntouched(cause: Notice): void {
    this.#leftUntouched = true;
    this.folder.notify(notice('file-left-untouched', { cause }));
  }

  #offerLastGood(): void {
    const { name, limit } = this.format;
    const path = this.folder.pathOf(copyName(name, 'offered'));
    const file = readFileWithin(path, limit);
    const content = file.ok && file.value && readContent(file.value, this.format);
    if (!content || !content.ok) return;
    this.folder.offer(name, (restore) => {
      if (restore) this.take(content.value.data);
      if (fileStamp(path) !== undefined) setAside(path, restore ? 'restored' : 'declined');
    });
  }
}
