import * as fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { rosterHash } from '../../core/roster/hash.ts';
import { MAX_ROSTER_BYTES, tooManyBytes } from '../../core/roster/limits.ts';
import type { FigureChoice } from '../../core/roster/list-state.ts';
import { parseRoster } from '../../core/roster/parse.ts';
import { isProblem } from '../../core/roster/roster.ts';
import {
  figuresOf,
  fileStemOf,
  fitName,
  freeName,
  nameInStem,
  shelfId,
  type RosterId,
} from '../../core/roster/shelf.ts';
import { MAX_NAME_LENGTH, nameKey } from '../../core/shared/names.ts';
import { ok, type Result } from '../../core/shared/result.ts';
import type { DataFolder } from './data-folder.ts';
import { openFiguresOf } from './hero-figures.ts';
import { HERO_LIST } from './hero-list.ts';

export const SHELF = 'shelf';
/** Hidden files, and the lock files of office programs, are no rosters. */
const LIST_FILE = /^(?!\.|~\$)(.+)\.txt$/i;

/** Where a roster is kept. */
export interface Place {
  readonly id: RosterId;
  readonly name: string;
  /** From the data folder. */
  readonly file: string;
}

export const OWN_PLACE: Place = { id: 'own', name: HERO_LIST, file: HERO_LIST };

/** A roster as it travels. */
export interface PackedRoster {
  readonly name: string;
  /** A hero list, which is stored byte for byte. */
  readonly bytes: Uint8Array;
  readonly figures: readonly FigureChoice[];
}

/** The shelf's rosters, by name. */
export function shelvedRosters(folder: DataFolder, shelf = SHELF): Place[] {
  let files: string[];
  try {
    files = fs.readdirSync(folder.pathOf(shelf));
  } catch {
    return [];
  }
  const places = new Map<string, Place>();
  for (const file of files.sort()) {
    const stem = LIST_FILE.exec(file)?.[1];
    if (stem === undefined) continue;
    // Two files that were named by hand may spell one name.
    const name = places.has(nameInStem(stem)) ? file : nameInStem(stem);
    places.set(name, { id: shelfId(name), name, file: `${shelf}/${file}` });
  }
  return [...places.values()].sort((one, other) =>
    one.name.localeCompare(other.name, 'en', { numeric: true }),
  );
}

/** The roster that is `leaving` its place does not stand in its own way. */
export function freePlace(
  folder: DataFolder,
  wanted: string,
  shelf = SHELF,
  leaving?: RosterId,
): Place {
  const taken = shelvedRosters(folder, shelf)
    .filter(({ id }) => id !== leaving)
    .map(({ name }) => name);
  const name = freeName(fitName(wanted), taken);
  return { id: shelfId(name), name, file: `${shelf}/${fileStemOf(name)}.txt` };
}

/** What a roster is, however its file spells it. One with rows that cannot be read is its bytes. */
function essenceOf({ bytes, figures }: Omit<PackedRoster, 'name'>): unknown {
  const parsed = parseRoster(bytes);
  if (!parsed.ok) return Buffer.from(bytes);
  const { heroes, problems, notices } = parsed.value;
  const isWhole = problems.length === 0 && !notices.some(isProblem);
  return [isWhole ? rosterHash(heroes) : Buffer.from(bytes), figuresOf(heroes, figures)];
}

/** Short enough to be whole in a name that was cut to take a number. */
function unnumbered(name: string): string {
  const stem = Array.from(fitName(name).replace(/ \d{1,3}$/, '')).slice(0, MAX_NAME_LENGTH - 4);
  return nameKey(stem.join('').trimEnd());
}

/** `namesakes` are the shelved rosters with a roster's name, or with that name numbered. */
export type Among = 'all' | 'namesakes';

/** A roster with the same heroes and figures. Nothing is written. */
export function findEqualRoster(
  folder: DataFolder,
  roster: PackedRoster,
  among: Among = 'all',
): Place | undefined {
  const essence = essenceOf(roster);
  const shelved = shelvedRosters(folder);
  const places =
    among === 'all'
      ? [OWN_PLACE, ...shelved]
      : shelved.filter(({ name }) => unnumbered(name) === unnumbered(roster.name));
  return places.find(({ file }) => {
    const read = folder.read(file, MAX_ROSTER_BYTES);
    if (!read.ok || !read.value) return false;
    const figures = openFiguresOf(folder, file).read();
    return isDeepStrictEqual(essenceOf({ bytes: read.value, figures }), essence);
  });
}

/** Puts a roster on the shelf, under its name or the first free one like it. */
export function shelveRoster(folder: DataFolder, roster: PackedRoster): Result<Place> {
  if (roster.bytes.length > MAX_ROSTER_BYTES) return tooManyBytes();
  const place = freePlace(folder, roster.name);
  // The list goes last: figures with no list are no roster.
  const figures = openFiguresOf(folder, place.file);
  if (roster.figures.length + figures.read().length > 0) figures.update(() => roster.figures);
  const saved = folder.replace(place.file, roster.bytes);
  return saved.ok ? ok(place) : saved;
}

/** Shelves a roster from elsewhere, unless an equal one is there, which it then gives. */
export function addRoster(
  folder: DataFolder,
  roster: PackedRoster,
): Result<Place & { readonly added: boolean }> {
  const equal = findEqualRoster(folder, roster);
  if (equal) return ok({ ...equal, added: false });
  const place = shelveRoster(folder, roster);
  return place.ok ? ok({ ...place.value, added: true }) : place;
}
