import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import { GAME_LINES } from '../storage/game-lines.ts';
import { HERO_LIST } from '../storage/hero-list.ts';
import { readContent } from '../storage/json-content.ts';
import { KEPT_LIST_ID } from '../storage/kept-lists.ts';
import { LOG_LINES } from '../storage/match-log.ts';
import { rosterCopyFormat } from '../storage/roster-copies.ts';
import type { Versioned } from '../storage/versioned.ts';
import type { Stores } from './stores.ts';

/** Packed or unpacked. The longest Log.txt and games.jsonl fit, with room for all the rest. */
export const MAX_BACKUP_BYTES = 1_000_000_000;
export const LINE_FILES = [LOG_LINES, GAME_LINES];

export const SHELVED_LIST = /^shelf\/(deleted\/)?(?!\.|~\$)([^/]+)\.txt$/i;
const SHELVED_FIGURES = /^shelf\/(deleted\/)?(?!\.)[^/]+\.figures\.json$/;
export const ROSTER_COPY = /^rosters\/([0-9a-f]{16})(\.figures)?\.json$/;

export function isKeptList(name: string): boolean {
  return name.startsWith('kept-lists/') && KEPT_LIST_ID.test(name.slice('kept-lists/'.length));
}

type SavedFormat = Versioned<unknown> & { readonly name: string; readonly limit: number };

function savedFormats({
  profiles,
  settings,
  figures,
  series,
  puzzles,
  runs,
}: Stores): SavedFormat[] {
  const files = [profiles, settings, figures, series, puzzles, ...runs.map(({ saves }) => saves)];
  return files.map(({ format }) => format);
}

/** The files that lie straight in a data folder. */
export function topFiles(stores: Stores): { readonly name: string; readonly limit: number }[] {
  return [{ name: HERO_LIST, limit: MAX_ROSTER_BYTES }, ...LINE_FILES, ...savedFormats(stores)];
}

/** In bytes. Undefined for a file that is no part of a backup. */
export function limitOf(stores: Stores, name: string): number | undefined {
  const isRoster = [SHELVED_LIST, SHELVED_FIGURES, ROSTER_COPY].some((kind) => kind.test(name));
  if (isRoster || isKeptList(name)) return MAX_ROSTER_BYTES;
  return topFiles(stores).find((file) => file.name === name)?.limit;
}

/** How many entries of a file cannot be read, or why a saved file cannot be read at all. */
export function checkSaved(stores: Stores, name: string, bytes: Uint8Array): Result<number> {
  // One of these serves one list, so its loss is no reason to refuse the rest.
  const [, hash, isFigures] = ROSTER_COPY.exec(name) ?? [];
  if (hash !== undefined || SHELVED_FIGURES.test(name)) {
    const minor = hash === undefined || isFigures ? stores.figures.format : rosterCopyFormat(hash);
    const content = readContent<unknown>(bytes, minor);
    return ok(content.ok ? content.value.damaged : 1);
  }
  const format = savedFormats(stores).find((saved) => saved.name === name);
  const content = format && readContent(bytes, format);
  if (!content) return ok(0);
  if (content.ok) return ok(content.value.damaged);
  return content.error.code === 'newer'
    ? fail('newer.backup', { name })
    : fail('backup.file', { name, cause: content.error });
}
