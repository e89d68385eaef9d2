import { EventEmitter } from 'node:events';
import { editRoster, type RosterEdit } from '../../core/roster/edit.ts';
import { formatRoster } from '../../core/roster/format.ts';
import { namedInUnreadRows, planImport } from '../../core/roster/import.ts';
import { MAX_LISTED_PROBLEMS, MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import type {
  FigureChoice,
  HeroListAction,
  HeroListState,
  Sweep,
} from '../../core/roster/list-state.ts';
import { parseRosterFile } from '../../core/roster/parse.ts';
import type { Roster, RosterFile } from '../../core/roster/roster.ts';
import { fail, notice, ok, type Notice, type Result } from '../../core/shared/result.ts';
import { now } from '../chance-and-clock.ts';
import { setAside } from './copies.ts';
import type { DataFolder } from './data-folder.ts';
import { describeCause } from './disk.ts';
import { figureOf, openHeroFigures, withFigure, type FigureState } from './hero-figures.ts';
import { refusalOf, STOCK_LIST } from './hero-list.ts';
import { keepList, readKeptList } from './kept-lists.ts';
import { LastGoodList } from './last-good-list.ts';
import { fileStamp, statFile } from './read-file.ts';
import { OWN_PLACE } from './shelf.ts';

const NO_ROSTER: Roster = { heroes: [], problems: [], notices: [] };
const UNDO_STEPS = 20;
const POLL_MS = 250;
const SWEEP_OF: Partial<Record<HeroListAction['kind'], Sweep>> = {
  balance: 'balance',
  merge: 'import',
  replace: 'import',
  'restore-stock': 'restore',
  'restore-last-good': 'restore',
  'restore-kept': 'restore',
};

/** The list as it was or will be, with the one figure that differs from now, if any does. */
interface Version {
  readonly bytes: Uint8Array;
  readonly figure?: FigureState | undefined;
}

/** Counted over all lists, so that one made under the name of another is never taken for it. */
let revisions = 0;

/** A hero list while the game is open: followed as it changes, and edited. */
export class LiveHeroList extends EventEmitter<{
  change: [HeroListState];
  figures: [readonly FigureChoice[]];
}> {
  readonly #folder: DataFolder;
  /** Only ListHero.txt has one. */
  readonly #lastGood: LastGoodList | undefined;
  /** Null while the file cannot be read, and empty while there is none. */
  #bytes: Uint8Array | null = null;
  #file: Result<RosterFile> = parseRosterFile('');
  #failure: Notice | null = null;
  #earlier: Version[] = [];
  #later: Version[] = [];
  #revision = 0;

  constructor(
    folder: DataFolder,
    private readonly figures = openHeroFigures(folder),
    private readonly place = OWN_PLACE,
  ) {
    super();
    this.#folder = folder;
    this.#lastGood = place.id === 'own' ? new LastGoodList(folder) : undefined;
  }

  /**
   * Gives the function that stops it. Unlike the system's change events, a look at the path also
   * works through a link, on a network disk, and after the file or its folder is replaced.
   */
  watch(): () => void {
    const path = this.#folder.pathOf(this.place.file);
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

  /** `revision` is the one that the player was looking at. `figure` is part of the same change. */
  act(action: HeroListAction, revision: number, figure?: FigureChoice): Result<HeroListState> {
    this.#refresh();
    if (revision !== this.#revision) return fail('conflict.hero-list', { file: this.place.file });
    if (action.kind === 'undo') return this.#step(this.#earlier, this.#later);
    if (action.kind === 'redo') return this.#step(this.#later, this.#earlier);
    const next = this.#bytesAfter(action);
    if (!next.ok) return next;
    const cleared = this.#setAsideIfUnread();
    if (!cleared.ok) return cleared;

    const changesList = !this.#bytes || Buffer.compare(this.#bytes, next.value) !== 0;
    const changesFigure = figure && figure[1] !== figureOf(this.figures.read(), figure[0])[1];
    if (!changesList && !changesFigure && !this.#failure) return ok(this.#state());
    const sweep = SWEEP_OF[action.kind];
    if (sweep && this.#bytes && this.#file.ok) this.#keep(this.#bytes, sweep);
    this.#later = [];
    return this.#moveTo({ bytes: next.value, figure }, this.#earlier);
  }

  #step(from: Version[], to: Version[]): Result<HeroListState> {
    const version = from.pop();
    return version ? this.#moveTo(version, to) : fail('nothing.hero-list');
  }

  /** Saves a version, and adds the one that it replaces to `trail`. */
  #moveTo({ bytes, figure }: Version, trail: Version[]): Result<HeroListState> {
    const replaced = figure && figureOf(this.figures.read(), figure[0]);
    if (this.#bytes) trail.push({ bytes: this.#bytes, figure: replaced });
    if (trail.length > UNDO_STEPS) trail.shift();
    if (figure)
      this.emit(
        'figures',
        this.figures.update((old) => withFigure(old, figure)),
      );
    this.#folder.replace(this.place.file, bytes);
    this.#adopt(bytes, null);
    return ok(this.#state());
  }

  #state(): HeroListState {
    return {
      ...(this.#file.ok ? this.#file.value.roster : NO_ROSTER),
      revision: this.#revision,
      failure:
        this.#failure ?? (this.#file.ok ? null : refusalOf(this.place.file, this.#file.error)),
      tables: this.#file.ok ? this.#file.value.tables.slice(0, MAX_LISTED_PROBLEMS) : [],
      canUndo: this.#earlier.length > 0,
      canRedo: this.#later.length > 0,
      lastGood: this.#lastGood?.otherThan(this.#bytes)?.heroes ?? null,
    };
  }

  #refresh(): void {
    const read = this.#folder.read(this.place.file, MAX_ROSTER_BYTES);
    const bytes = read.ok ? (read.value ?? new Uint8Array()) : null;
    const missing =
      read.ok && !read.value ? notice('hero-list.gone', { file: this.place.file }) : null;
    const failure = read.ok ? missing : read.error;
    const sameBytes =
      bytes && this.#bytes ? Buffer.compare(bytes, this.#bytes) === 0 : bytes === this.#bytes;
    if (sameBytes && failure?.message === this.#failure?.message) return;
    // Going back from here would overwrite what another program wrote.
    this.#earlier = [];
    this.#later = [];
    if (!read.ok && read.error.code === 'too-large') this.#file = read;
    const [oldBytes, oldFile] = [this.#bytes, this.#file];
    this.#adopt(bytes, failure);
    if (oldBytes && oldFile.ok && this.#lacksAnyOf(oldFile.value.roster)) {
      this.#keep(oldBytes, 'overwrite');
    }
  }

  #keep(bytes: Uint8Array, before: Sweep): void {
    const { id, name } = this.place;
    keepList(this.#folder, bytes, before, now(), id === 'own' ? undefined : name);
  }

  /** A hero whose row has only got a problem is still in the file. */
  #lacksAnyOf({ heroes }: Roster): boolean {
    if (!this.#file.ok) return true;
    const { absent } = planImport(heroes, this.#file.value.roster.heroes);
    return namedInUnreadRows(this.#file.value, absent).length < absent.length;
  }

  /** With no bytes the heroes stay as they were: another program may only be holding the file. */
  #adopt(bytes: Uint8Array | null, failure: Notice | null): void {
    this.#bytes = bytes;
    this.#failure = failure;
    this.#revision = ++revisions;
    if (bytes) this.#file = parseRosterFile(bytes);
    if (bytes && this.#file.ok) this.#lastGood?.consider(bytes, this.#file.value.roster);
    this.emit('change', this.#state());
  }

  #bytesAfter(action: Exclude<HeroListAction, { kind: 'undo' | 'redo' }>): Result<Uint8Array> {
    const orNothing = (bytes: Uint8Array | undefined): Result<Uint8Array> =>
      bytes ? ok(bytes) : fail('nothing.hero-list');
    switch (action.kind) {
      case 'restore-kept':
        return orNothing(readKeptList(this.#folder, action.id));
      case 'restore-last-good':
        return orNothing(this.#lastGood?.otherThan(this.#bytes)?.bytes);
      case 'restore-stock':
        return ok(STOCK_LIST);
      case 'replace':
        return ok(Buffer.from(formatRoster(action.heroes)));
      case 'balance':
        return this.#edit({ kind: 'change', changes: action.changes });
      default:
        return this.#edit(action);
    }
  }

  #edit(edit: RosterEdit): Result<Uint8Array> {
    const edited = this.#file.ok ? editRoster(this.#file.value, edit) : this.#file;
    if (!edited.ok) return edited;
    if (edited.value.becameUtf8) {
      this.#folder.notify(notice('hero-list.now-utf8', { file: this.place.file }));
    }
    return ok(edited.value.bytes);
  }

  /** What the game could not show is never overwritten. */
  #setAsideIfUnread(): Result<undefined> {
    const path = this.#folder.pathOf(this.place.file);
    if ((this.#bytes && this.#file.ok) || !statFile(path)) return ok(undefined);
    try {
      this.#folder.notify(notice('hero-list.set-aside', { file: setAside(path, 'unread') }));
      return ok(undefined);
    } catch (error) {
      return fail('unsaved.hero-list', { file: this.place.file, cause: describeCause(error) });
    }
  }
}
