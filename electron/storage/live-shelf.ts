import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import type { HeroListState } from '../../core/roster/list-state.ts';
import { parseRoster } from '../../core/roster/parse.ts';
import { shelvedName, type NamedRoster, type RosterId } from '../../core/roster/shelf.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import type { DataFolder } from './data-folder.ts';
import { describeCause } from './disk.ts';
import { figuresNameOf, openFiguresOf, type FiguresFile } from './hero-figures.ts';
import { LiveHeroList } from './live-hero-list.ts';
import { fileStamp } from './read-file.ts';
import { freePlace, OWN_PLACE, SHELF, shelvedRosters, shelveRoster, type Place } from './shelf.ts';

export const DELETED = `${SHELF}/deleted`;

/** The rosters while the game is open: followed as they change, and rearranged. */
export class LiveShelf extends EventEmitter<{
  change: [readonly NamedRoster[]];
  list: [RosterId, HeroListState];
}> {
  #known = new Map<RosterId, { stamp: string; roster: NamedRoster }>();
  readonly #open = new Map<RosterId, { list: LiveHeroList; stop: () => void }>();

  constructor(
    private readonly folder: DataFolder,
    private readonly ownFigures: FiguresFile,
  ) {
    super();
  }

  /** The shelved rosters as they are now. Emits `change` if they are not as they were. */
  look(): NamedRoster[] {
    const before = [...this.#known.values()];
    const now = shelvedRosters(this.folder).map((place) => {
      const stamp = this.#filesOf(place)
        .map((file) => fileStamp(this.folder.pathOf(file)))
        .join();
      const known = this.#known.get(place.id);
      const isSame = known?.stamp === stamp && known.roster.failure?.code !== 'unreadable';
      return isSame ? known : { stamp, roster: this.#read(place) };
    });
    this.#known = new Map(now.map((known) => [known.roster.id, known]));
    const rosters = now.map(({ roster }) => roster);
    if (now.length !== before.length || now.some((known, at) => known !== before[at])) {
      this.emit('change', rosters);
    }
    return rosters;
  }

  /** A roster's list for editing, which keeps its Undo until the roster is renamed or deleted. */
  list(id: RosterId): Result<LiveHeroList> {
    const open = this.#open.get(id);
    if (open) return ok(open.list);
    const place = this.#find(id);
    if (!place.ok) return place;
    const list = new LiveHeroList(this.folder, this.#figuresOf(place.value), place.value);
    this.#open.set(id, { list, stop: list.watch() });
    list.read();
    list.on('change', (state) => {
      this.look();
      this.emit('list', id, state);
    });
    return ok(list);
  }

  /** Byte for byte, with its notes and its figures. */
  copy(id: RosterId, name: string): Result<Place> {
    const place = this.#find(id);
    if (!place.ok) return place;
    const file = this.folder.read(place.value.file, MAX_ROSTER_BYTES);
    if (!file.ok) return file;
    if (!file.value) return fail('missing.hero-list', { file: place.value.file });
    const figures = this.#figuresOf(place.value).read();
    return shelveRoster(this.folder, { name, bytes: file.value, figures });
  }

  rename(id: RosterId, name: string): Result<Place> {
    return this.#move(this.#findIn(SHELF, id), freePlace(this.folder, name, SHELF, id));
  }

  /** Gives its place among the deleted, for `undelete`. */
  delete(id: RosterId): Result<Place> {
    return this.#move(this.#findIn(SHELF, id), freePlace(this.folder, shelvedName(id), DELETED));
  }

  undelete(id: RosterId, name: string): Result<Place> {
    return this.#move(this.#findIn(DELETED, id), freePlace(this.folder, name));
  }

  #find(id: RosterId): Result<Place> {
    return id === 'own' ? ok(OWN_PLACE) : this.#findIn(SHELF, id);
  }

  #findIn(shelf: string, id: RosterId): Result<Place> {
    const place = shelvedRosters(this.folder, shelf).find((one) => one.id === id);
    return place ? ok(place) : fail('missing.roster', { name: shelvedName(id) });
  }

  #filesOf({ file }: Place): [list: string, figures: string] {
    return [file, figuresNameOf(file)];
  }

  #figuresOf({ id, file }: Place): FiguresFile {
    return id === 'own' ? this.ownFigures : openFiguresOf(this.folder, file);
  }

  #read(place: Place): NamedRoster {
    const file = this.folder.read(place.file, MAX_ROSTER_BYTES);
    const roster = file.ok ? parseRoster(file.value ?? '') : file;
    return {
      id: place.id,
      name: place.name,
      heroes: roster.ok ? roster.value.heroes : [],
      problems: roster.ok ? roster.value.problems.length : 0,
      failure: roster.ok ? null : roster.error,
      figures: this.#figuresOf(place).read(),
    };
  }

  #move(found: Result<Place>, to: Place): Result<Place> {
    if (!found.ok) return found;
    const from = found.value;
    // A held save would later bring the old file back.
    if (this.#filesOf(from).some((file) => this.folder.isHeld(file))) {
      return fail('unsaved.roster-held', { name: from.name });
    }
    const rename = (one: string, other: string): void => {
      fs.renameSync(this.folder.pathOf(one), this.folder.pathOf(other));
    };
    try {
      fs.mkdirSync(dirname(this.folder.pathOf(to.file)), { recursive: true });
      rename(from.file, to.file);
      try {
        const figures = figuresNameOf(from.file);
        if (fileStamp(this.folder.pathOf(figures))) rename(figures, figuresNameOf(to.file));
      } catch (error) {
        rename(to.file, from.file);
        throw error;
      }
    } catch (error) {
      return fail('unsaved.roster', { name: from.name, cause: describeCause(error) });
    }
    if (dirname(from.file) === SHELF) {
      this.#open.get(from.id)?.stop();
      this.#open.delete(from.id);
    }
    return ok(to);
  }
}
