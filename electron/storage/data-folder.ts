import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { fail, ok, type Failure, type Notice, type Result } from '../../core/shared/result.ts';
import { describeCause, isBusy, whileBusy, type Disk } from './disk.ts';
import { PendingContent, PendingLines } from './pending-writes.ts';
import {
  failedRead,
  fileStamp,
  readFileWithin,
  readLongFile,
  type ReadResult,
} from './read-file.ts';
import { clearStaleTemporaries } from './save-file.ts';

export type SaveResult = Result<undefined, Failure<'unsaved'>>;

type Write = PendingContent | PendingLines;

/** Keeps what the game knows of a file in step with what other programs do to it. */
interface Follower {
  /** A file has `settled` once it has stayed the same for a moment, or must be written now. */
  look(settled: boolean, ownChange?: boolean): void;
  /** False while it prepares a look at a settled file that would otherwise block the process. */
  isReady?(): boolean;
}

/** Unlike the system's change events, polling works through a link, and after the folder is replaced. */
const POLL_MS = { onShow: 400, hidden: 2000 };
/** How long a save waits for a busy file. An open game must not stall, and tries again as it polls. */
const PATIENCE_MS = { watching: 30, otherwise: 1000 };

/**
 * The folder of everything a player keeps. A write that fails is held in memory, where reads see
 * it, until a retry or a later write to the same file succeeds.
 *
 * Emits `change` when its notices, offers or unsaved files change, `arrived` with the name of
 * a file whose data another program has changed, and `polled` at each beat of its watch.
 */
export class DataFolder extends EventEmitter<{ change: []; arrived: [name: string]; polled: [] }> {
  readonly path: string;
  readonly #disk: Disk;
  readonly #held = new Map<string, { write: Write; failure: Failure; busy: boolean }>();
  readonly #notices = new Map<string, { notice: Notice; dismissed: boolean }>();
  readonly #offers = new Map<string, (restore: boolean) => void>();
  readonly #followed = new Map<string, { follower: Follower; stamp?: string | undefined | null }>();
  #watching = false;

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

  /** An append-only file as it is at the call, with the lines that wait to be saved at its end. */
  async readWithHeldLines(name: string, limit: number): Promise<ReadResult> {
    const held = this.heldLines(name);
    const file = await readLongFile(this.pathOf(name), limit);
    if (!file.ok || held.length === 0) return file;
    return ok(Buffer.concat([file.value ?? Buffer.of(), Buffer.from(`\n${held.join('\n')}\n`)]));
  }

  /** What a subfolder holds, or waits to, by the names that `read` takes. */
  namesIn(subfolder: string): Result<string[]> {
    const held = [...this.#held.keys()].filter((name) => posix.dirname(name) === subfolder);
    try {
      const saved = fs.readdirSync(this.pathOf(subfolder)).map((name) => `${subfolder}/${name}`);
      return ok([...new Set([...saved, ...held])].sort());
    } catch (error) {
      const failed = failedRead(this.pathOf(subfolder), error);
      return failed.ok ? ok(held) : failed;
    }
  }

  replace(name: string, bytes: Uint8Array): SaveResult {
    const held = this.#held.get(name)?.write;
    const write =
      held instanceof PendingContent
        ? held
        : new PendingContent(this.pathOf(name), bytes, this.notify.bind(this));
    write.bytes = bytes;
    const saved = this.#attempt(name, write);
    this.#lookAt(name, true);
    return saved;
  }

  /** A line has no line end. */
  appendLines(name: string, lines: readonly string[]): SaveResult {
    this.#lookAt(name);
    const held = this.#held.get(name)?.write;
    const write = held instanceof PendingLines ? held : new PendingLines(this.pathOf(name));
    write.lines = [...write.lines, ...lines];
    const saved = this.#attempt(name, write);
    this.#lookAt(name, true);
    return saved;
  }

  appendLine(name: string, line: string): SaveResult {
    return this.appendLines(name, [line]);
  }

  /** The appended lines that are not in the file yet. */
  heldLines(name: string): readonly string[] {
    const held = this.#held.get(name)?.write;
    return held instanceof PendingLines ? held.lines : [];
  }

  isHeld(name: string): boolean {
    return this.#held.has(name);
  }

  /** For each file with something unsaved: which file, and why. */
  get unsaved(): Failure[] {
    return [...this.#held.values()].map(({ failure }) => failure);
  }

  retry(): void {
    for (const name of [...this.#held.keys()]) this.#retry(name);
  }

  get notices(): Notice[] {
    return [...this.#notices.values()].filter((one) => !one.dismissed).map((one) => one.notice);
  }

  /** Tells the player something about a file. The same words are shown only once. */
  notify(notice: Notice): void {
    if (this.#notices.has(notice.message)) return;
    this.#notices.set(notice.message, { notice, dismissed: false });
    this.emit('change');
  }

  dismissNotices(): void {
    for (const notice of this.#notices.values()) notice.dismissed = true;
    this.emit('change');
  }

  /** The names of the files whose last good version is on offer. */
  get offers(): string[] {
    return [...this.#offers.keys()];
  }

  offer(name: string, answer: (restore: boolean) => void): void {
    this.#offers.set(name, answer);
    this.emit('change');
  }

  answerOffer(name: string, restore: boolean): void {
    const answer = this.#offers.get(name);
    this.#offers.delete(name);
    answer?.(restore);
    this.emit('change');
  }

  follow(name: string, follower: Follower): void {
    this.#followed.set(name, { follower, stamp: null });
  }

  /** Follows the files from now on, less often while the game is hidden. Gives the function that stops it. */
  watch(isOnShow = (): boolean => true): () => void {
    this.#watching = true;
    clearStaleTemporaries(this.path);
    let timer: NodeJS.Timeout;
    const keepPolling = (): void => {
      timer = setTimeout(keepPolling, POLL_MS[isOnShow() ? 'onShow' : 'hidden']).unref();
      this.poll();
      this.emit('polled');
    };
    keepPolling();
    return () => {
      clearTimeout(timer);
    };
  }

  /** The `last` poll before the game ends cannot leave anything for later. */
  poll({ last = false } = {}): void {
    for (const [name, followed] of this.#followed) {
      const { follower } = followed;
      const stamp = fileStamp(this.pathOf(name));
      follower.look(stamp === followed.stamp && (last || (follower.isReady?.() ?? true)));
      followed.stamp = stamp;
    }
    for (const [name, { busy }] of [...this.#held]) if (busy) this.#retry(name);
  }

  /** The console only appends, and has no reason to read a long file first. */
  #lookAt(name: string, ownChange = false): void {
    const follower = this.#watching ? this.#followed.get(name)?.follower : undefined;
    follower?.look(follower.isReady?.() ?? true, ownChange);
  }

  #retry(name: string): void {
    this.#lookAt(name);
    const held = this.#held.get(name);
    if (held) this.#attempt(name, held.write);
    this.#lookAt(name, true);
  }

  #attempt(name: string, write: Write): SaveResult {
    const before = this.#held.get(name);
    const patience = before ? 0 : PATIENCE_MS[this.#watching ? 'watching' : 'otherwise'];
    try {
      whileBusy(patience, () => {
        write.write(this.#disk);
      });
    } catch (error) {
      const failed = fail('unsaved', { name, cause: describeCause(error) });
      this.#held.set(name, { write, failure: failed.error, busy: isBusy(error) });
      if (before?.failure.message !== failed.error.message) this.emit('change');
      return failed;
    }
    if (this.#held.delete(name)) this.emit('change');
    return ok(undefined);
  }
}
