import { EventEmitter } from 'node:events';
import { editRoster, type RosterEdit } from '../../core/roster/edit.ts';
import { formatRoster } from '../../core/roster/format.ts';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import type { HeroListAction, HeroListState } from '../../core/roster/list-state.ts';
import { parseRosterFile } from '../../core/roster/parse.ts';
import type { Roster, RosterFile } from '../../core/roster/roster.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import type { DataFolder } from './data-folder.ts';
import { describeCause } from './disk.ts';
import { HERO_LIST, STOCK_LIST } from './hero-list.ts';
import { LastGoodList } from './last-good-list.ts';
import { setAside } from './copies.ts';
import { fileStamp, statFile } from './read-file.ts';

const NO_ROSTER: Roster = { heroes: [], problems: [], notices: [] };
const UNDO_STEPS = 20;
const POLL_MS = 250;

/** ListHero.txt while the game is open: followed as it changes, and edited. Emits `change`. */
export class LiveHeroList extends EventEmitter<{ change: [HeroListState] }> {
  readonly #folder: DataFolder;
  readonly #lastGood: LastGoodList;
  /** Null while the file cannot be read, and empty while there is none. */
  #bytes: Uint8Array | null = null;
  #file: Result<RosterFile> = parseRosterFile('');
  #failure: string | null = null;
  #earlier: Uint8Array[] = [];
  #revision = 0;

  constructor(folder: DataFolder) {
    super();
    this.#folder = folder;
    this.#lastGood = new LastGoodList(folder);
  }

  /**
   * Gives the function that stops it. Unlike the system's change events, a look at the path also
   * works through a link, on a network disk, and after the file or its folder is replaced.
   */
  watch(): () => void {
    const path = this.#folder.pathOf(HERO_LIST);
    let known: string | undefined | null = null;
    const timer = setInterval(() => {
      const stamp = fileStamp(path);
      if (stamp === known && this.#bytes) return;
      known = stamp;
      this.#refresh();
    }, POLL_MS).unref();
    return () => {
      clearInterval(timer);
    };
  }

  read(): HeroListState {
    this.#refresh();
    return this.#state();
  }

  /** `revision` is the one that the player was looking at. */
  act(action: HeroListAction, revision: number): Result<HeroListState> {
    this.#refresh();
    if (revision !== this.#revision) {
      return fail('conflict', `${HERO_LIST} has just changed. Check the list, then try again.`);
    }
    const next = this.#bytesAfter(action);
    if (!next.ok) return next;
    const cleared = this.#setAsideIfUnread();
    if (!cleared.ok) return cleared;
    if (action.kind === 'undo') this.#earlier.pop();
    else if (this.#bytes) this.#earlier = [...this.#earlier, this.#bytes].slice(-UNDO_STEPS);
    this.#folder.replace(HERO_LIST, next.value);
    this.#adopt(next.value, null);
    return ok(this.#state());
  }

  #state(): HeroListState {
    return {
      ...(this.#file.ok ? this.#file.value.roster : NO_ROSTER),
      revision: this.#revision,
      failure:
        this.#failure ??
        (this.#file.ok ? null : `${HERO_LIST} is refused. ${this.#file.error.message}`),
      canUndo: this.#earlier.length > 0,
      lastGood: this.#lastGood.otherThan(this.#bytes)?.heroes ?? null,
    };
  }

  #refresh(): void {
    const read = this.#folder.read(HERO_LIST, MAX_ROSTER_BYTES);
    const bytes = read.ok ? (read.value ?? new Uint8Array()) : null;
    const missing = read.ok && !read.value ? `${HERO_LIST} has been moved or deleted.` : null;
    const failure = read.ok ? missing : read.error.message;
    const sameBytes =
      bytes && this.#bytes ? Buffer.compare(bytes, this.#bytes) === 0 : bytes === this.#bytes;
    if (sameBytes && failure === this.#failure) return;
    // Going back from here would overwrite what another program wrote.
    this.#earlier = [];
    if (!read.ok && read.error.code === 'too-large') this.#file = read;
    this.#adopt(bytes, failure);
  }

  /** With no bytes the heroes stay as they were: another program may only be holding the file. */
  #adopt(bytes: Uint8Array | null, failure: string | null): void {
    this.#bytes = bytes;
    this.#failure = failure;
    this.#revision += 1;
    if (bytes) this.#file = parseRosterFile(bytes);
    if (bytes && this.#file.ok) this.#lastGood.consider(bytes, this.#file.value.roster);
    this.emit('change', this.#state());
  }

  #bytesAfter(action: HeroListAction): Result<Uint8Array> {
    const orNothing = (bytes: Uint8Array | undefined): Result<Uint8Array> =>
      bytes ? ok(bytes) : fail('nothing', 'There is no earlier list to go back to.');
    switch (action.kind) {
      case 'undo':
        return orNothing(this.#earlier.at(-1));
      case 'restore-last-good':
        return orNothing(this.#lastGood.otherThan(this.#bytes)?.bytes);
      case 'restore-stock':
        return ok(STOCK_LIST);
      case 'replace':
        return ok(Buffer.from(formatRoster(action.heroes)));
      default:
        return this.#edit(action);
    }
  }

  #edit(edit: RosterEdit): Result<Uint8Array> {
    const edited = this.#file.ok ? editRoster(this.#file.value, edit) : this.#file;
    if (!edited.ok) return edited;
    if (edited.value.becameUtf8) {
      this.#folder.notify(`${HERO_LIST} is now UTF-8, as Windows-1252 cannot hold that name.`);
    }
    return ok(edited.value.bytes);
  }

  /** What the game could not show is never overwritten. */
  #setAsideIfUnread(): Result<undefined> {
    const path = this.#folder.pathOf(HERO_LIST);
    if ((this.#bytes && this.#file.ok) || !statFile(path)) return ok(undefined);
    try {
      this.#folder.notify(
        `The list that could not be read is kept as ${setAside(path, 'unread')}.`,
      );
      return ok(undefined);
    } catch (error) {
      return fail(
        'unsaved',
        `${HERO_LIST} could not be set aside: ${describeCause(error).message}.`,
      );
    }
  }
}
