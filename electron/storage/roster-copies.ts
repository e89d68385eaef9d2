import * as v from 'valibot';
import type { Hero } from '../../core/battle/hero.ts';
import { ROSTER_HASH, rosterHash } from '../../core/roster/hash.ts';
import { heroListSchema } from '../../core/roster/hero-schema.ts';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

function openCopy(folder: DataFolder, hash: string): JsonFile<readonly Hero[] | null> {
  return new JsonFile<readonly Hero[] | null>(folder, {
    name: `rosters/${hash}.json`,
    migrations: [],
    limit: MAX_ROSTER_BYTES,
    schema: v.pipe(
      heroListSchema,
      v.check((heroes) => rosterHash(heroes) === hash),
    ),
    empty: null,
    minor: true,
  });
}

/** Keeps one copy of these heroes, for reviewing matches played with them, and gives its hash. */
export function keepRoster(folder: DataFolder, heroes: readonly Hero[]): string {
  const hash = rosterHash(heroes);
  const copy = openCopy(folder, hash);
  if (!copy.read()) copy.update(() => heroes);
  return hash;
}

/** Null when there is no such copy, as for a match copied from another PC. */
export function readRosterCopy(folder: DataFolder, hash: string): readonly Hero[] | null {
  // The hash comes from Log.txt, where anyone can write a path in its place.
  return ROSTER_HASH.test(hash) ? openCopy(folder, hash).read() : null;
}
