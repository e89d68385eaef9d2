import { basename } from 'node:path';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import { parseRoster } from '../../core/roster/parse.ts';
import type { Roster } from '../../core/roster/roster.ts';
import { fail, type Result } from '../../core/shared/result.ts';
import stockText from '../../resources/ListHero.txt?raw';
import type { DataFolder } from './data-folder.ts';
import { readFileWithin, type ReadResult } from './read-file.ts';

export const HERO_LIST = 'ListHero.txt';
export const STOCK_LIST: Uint8Array = Buffer.from(stockText);

/** Gives a data folder that has no hero list the stock one. */
export function seedHeroList(folder: DataFolder): void {
  // With a limit of 0, a file is refused unread.
  const file = folder.read(HERO_LIST, 0);
  if (file.ok && !file.value) folder.replace(HERO_LIST, STOCK_LIST);
}

function rosterIn(name: string, file: ReadResult): Result<Roster> {
  if (!file.ok) return file;
  if (!file.value) return fail('missing', `${name} does not exist.`);
  const roster = parseRoster(file.value);
  return roster.ok
    ? roster
    : fail(roster.error.code, `${name} is refused. ${roster.error.message}`);
}

/** The player's own heroes, as they are on disk now. */
export function readHeroList(folder: DataFolder): Result<Roster> {
  seedHeroList(folder);
  return rosterIn(HERO_LIST, folder.read(HERO_LIST, MAX_ROSTER_BYTES));
}

/** Any other list, which is only read. */
export function readHeroFile(path: string): Result<Roster> {
  return rosterIn(basename(path), readFileWithin(path, MAX_ROSTER_BYTES));
}
