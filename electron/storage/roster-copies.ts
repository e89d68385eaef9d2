import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Hero } from '../../core/battle/hero.ts';
import { ROSTER_HASH, rosterHash } from '../../core/roster/hash.ts';
import { heroListSchema } from '../../core/roster/hero-schema.ts';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import type { FigureChoice } from '../../core/roster/list-state.ts';
import { figuresOf } from '../../core/roster/shelf.ts';
import type { DataFolder } from './data-folder.ts';
import { figuresNameOf, openFiguresOf } from './hero-figures.ts';
import { JsonFile, type JsonFormat } from './json-file.ts';
import { statFile } from './read-file.ts';

function copyNameOf(hash: string): string {
  return `rosters/${hash}.json`;
}

export function rosterCopyFormat(hash: string): JsonFormat<readonly Hero[] | null> {
  return {
    name: copyNameOf(hash),
    migrations: [],
    limit: MAX_ROSTER_BYTES,
    schema: v.pipe(
      heroListSchema,
      v.check((heroes) => rosterHash(heroes) === hash),
    ),
    empty: null,
    minor: true,
  };
}

function openCopy(folder: DataFolder, hash: string): JsonFile<readonly Hero[] | null> {
  return new JsonFile(folder, rosterCopyFormat(hash));
}

/** Keeps one copy of these heroes, for reviewing matches played with them, and gives its hash. */
export function keepRoster(
  folder: DataFolder,
  heroes: readonly Hero[],
  figures?: readonly FigureChoice[],
): string {
  const hash = rosterHash(heroes);
  const copy = openCopy(folder, hash);
  if (!copy.read()) copy.update(() => heroes);
  const worn = figures && figuresOf(heroes, figures);
  if (worn && !isDeepStrictEqual(worn, readLoggedFigures(folder, hash))) {
    openFiguresOf(folder, copyNameOf(hash)).update(() => worn);
  }
  return hash;
}

/** The figures that these heroes were last fielded with. Null if none were kept. */
export function readLoggedFigures(
  folder: DataFolder,
  hash: string,
): readonly FigureChoice[] | null {
  const copy = copyNameOf(hash);
  const isKept = ROSTER_HASH.test(hash) && statFile(folder.pathOf(figuresNameOf(copy)));
  return isKept ? openFiguresOf(folder, copy).read() : null;
}

/** Null when there is no such copy, as for a match copied from another PC. */
export function readRosterCopy(folder: DataFolder, hash: string): readonly Hero[] | null {
  // The hash comes from Log.txt, where anyone can write a path in its place.
  return ROSTER_HASH.test(hash) ? openCopy(folder, hash).read() : null;
}
