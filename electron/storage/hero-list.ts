import { basename } from 'node:path';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import { parseRoster } from '../../core/roster/parse.ts';
import type { Roster } from '../../core/roster/roster.ts';
import { fail, notice, ok, type Failure, type Result } from '../../core/shared/result.ts';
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

function contentOf(name: string, file: ReadResult): Result<Uint8Array> {
  if (!file.ok) return file;
  return file.value ? ok(file.value) : fail('missing.hero-list', { file: name });
}

export function refusalOf(name: string, cause: Failure): Failure {
  return { code: cause.code, ...notice('hero-list.refused', { file: name, cause }) };
}

function rosterIn(name: string, content: Result<Uint8Array>): Result<Roster> {
  if (!content.ok) return content;
  const roster = parseRoster(content.value);
  return roster.ok ? roster : { ok: false, error: refusalOf(name, roster.error) };
}

/** The player's own heroes, as they are on disk now. */
export function readHeroList(folder: DataFolder): Result<Roster> {
  seedHeroList(folder);
  return rosterIn(HERO_LIST, contentOf(HERO_LIST, folder.read(HERO_LIST, MAX_ROSTER_BYTES)));
}

/** Any other list, which is only read. */
export function readHeroBytes(path: string): Result<Uint8Array> {
  return contentOf(basename(path), readFileWithin(path, MAX_ROSTER_BYTES));
}

export function readHeroFile(path: string): Result<Roster> {
  return rosterIn(basename(path), readHeroBytes(path));
}
