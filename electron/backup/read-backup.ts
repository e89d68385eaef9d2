import { posix } from 'node:path';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import type { Work } from '../../core/shared/work.ts';
import { recordsIn } from '../storage/followed-lines.ts';
import { inSlices } from '../storage/in-slices.ts';
import { checkSaved, limitOf, LINE_FILES, MAX_BACKUP_BYTES, topFiles } from './contents.ts';
import type { Stores } from './stores.ts';
import { listZip, type Files, type PackedFile } from './zip.ts';

/** An archive that has been found sound. */
export interface Backup {
  /** By their names in a data folder. Those of `records` are not among them. */
  readonly files: Files;
  /** The readable lines of Log.txt and of games.jsonl. */
  readonly records: ReadonlyMap<string, readonly string[]>;
  /** How many lines and entries cannot be read. */
  readonly unreadable: number;
  /** How many files are not the game's. */
  readonly foreign: number;
}

/** What belongs to one PC, or to the program that made the archive, and is not worth a word. */
const INCIDENTAL =
  /(^|\/)(\.|__MACOSX\/|copies\/|(windows|last-good-heroes)\.json$|errors\.log$|Thumbs\.db$|desktop\.ini$)/;
const LEADS_OUTSIDE = /^\/|^\w:|(^|\/)\.\.\//;
/** Past this many more lines that are no record than ones that are, a file is not the game's. */
const MOST_WASTED_LINES = 20_000;

/** Where the data folder lies in an archive: at its top, or in the folder that a player zipped. */
function findRoot(stores: Stores, packed: readonly PackedFile[]): Result<string> {
  const known = new Set(topFiles(stores).map(({ name }) => name));
  const roots = packed
    .filter(({ name }) => known.has(posix.basename(name)) && !LEADS_OUTSIDE.test(name))
    .map(({ name }) => name.slice(0, name.lastIndexOf('/') + 1));
  const depthOf = (root: string): number => root.split('/').length;
  const [root, other] = [...new Set(roots)].sort((one, two) => depthOf(one) - depthOf(two));
  if (root === undefined) return fail('backup.no-data');
  return other !== undefined && depthOf(other) === depthOf(root)
    ? fail('backup.two-folders', { folders: [root, other] })
    : ok(root);
}

/** Goes by the archive's list alone, so that nothing past a limit is unpacked. */
function ownFiles(stores: Stores, packed: readonly PackedFile[]): Result<Map<string, PackedFile>> {
  const root = findRoot(stores, packed);
  if (!root.ok) return root;
  const own = new Map<string, PackedFile>();
  let total = 0;
  for (const file of packed.filter(({ name }) => name.startsWith(root.value))) {
    const name = file.name.slice(root.value.length);
    const limit = limitOf(stores, name);
    if (limit === undefined) continue;
    if (own.has(name)) return fail('backup.twice', { name });
    if (file.size > limit) return fail('too-large.file', { name, size: file.size, limit });
    total += file.size;
    own.set(name, file);
  }
  return total > MAX_BACKUP_BYTES ? fail('too-large.backup', { limit: MAX_BACKUP_BYTES }) : ok(own);
}

function* readRecords(
  format: (typeof LINE_FILES)[number],
  bytes: Uint8Array,
): Work<Result<{ records: string[]; unreadable: number }>> {
  const records: string[] = [];
  let [unreadable, wasted] = [0, 0];
  for (const text of recordsIn(format, bytes)) {
    if (text !== '' && format.isRecord(text)) records.push(text);
    else if (++wasted > MOST_WASTED_LINES + 2 * records.length) {
      return fail('backup.no-lines', { name: format.name });
    } else if (text !== '') unreadable++;
    yield;
  }
  return ok({ records, unreadable });
}

/** Touches no file: of `stores` it needs only the formats. */
export async function readBackup(stores: Stores, archive: Uint8Array): Promise<Result<Backup>> {
  const packed = await listZip(archive);
  if (!packed.ok) return packed;
  const own = ownFiles(stores, packed.value);
  if (!own.ok) return own;
  const files = new Map<string, Uint8Array>();
  const records = new Map<string, string[]>();
  let unreadable = 0;
  for (const [name, file] of own.value) {
    const bytes = await file.unpack();
    if (!bytes.ok) return bytes;
    const format = LINE_FILES.find((lines) => lines.name === name);
    if (format) {
      const lines = await inSlices(readRecords(format, bytes.value));
      if (!lines.ok) return lines;
      records.set(name, lines.value.records);
      unreadable += lines.value.unreadable;
    } else {
      const damaged = checkSaved(stores, name, bytes.value);
      if (!damaged.ok) return damaged;
      files.set(name, bytes.value);
      unreadable += damaged.value;
    }
  }
  // Other programs have a Log.txt too.
  const hasRecords = [...records.values()].some((lines) => lines.length > 0);
  if (files.size === 0 && !hasRecords) return fail('backup.no-data');
  const taken = new Set(own.value.values());
  const foreign = packed.value.filter(
    (file) => !taken.has(file) && !INCIDENTAL.test(file.name.replace(/\.+\//g, '')),
  );
  return ok({ files, records, unreadable, foreign: foreign.length });
}
