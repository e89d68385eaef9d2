import * as fs from 'node:fs';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import { SWEEPS, type KeptList, type Sweep } from '../../core/roster/list-state.ts';
import { parseRoster } from '../../core/roster/parse.ts';
import { fileStemOf, fitName, nameInStem } from '../../core/roster/shelf.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import { formatDay, formatTimeOfDay, type Moment } from '../../core/shared/time.ts';
import type { DataFolder } from './data-folder.ts';
import { describeCause } from './disk.ts';

// Each is a plain copy under a name of its own, so that joining two folders joins these too.
const FOLDER = 'kept-lists';
export const KEPT_LIST_ID = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\d)_(\d\d-\d\d-\d\d)-\d{3}_before-(${SWEEPS.join('|')})(?:_of_([^\x00-\x1f<>:"/\\|?*]+))?\.txt$`,
);

/** The newest first. */
function keptIds(folder: DataFolder): string[] {
  try {
    const names = fs.readdirSync(folder.pathOf(FOLDER));
    return names
      .filter((name) => KEPT_LIST_ID.test(name))
      .sort()
      .reverse();
  } catch {
    return [];
  }
}

export function readKeptList(folder: DataFolder, id: string): Uint8Array | undefined {
  const file = folder.read(`${FOLDER}/${id}`, MAX_ROSTER_BYTES);
  return file.ok ? file.value : undefined;
}

export function keptLists(folder: DataFolder): KeptList[] {
  return keptIds(folder).flatMap((id) => {
    const [, day = '', clock = '', sweep, stem] = KEPT_LIST_ID.exec(id) ?? [];
    const before = SWEEPS.find((known) => known === sweep);
    const roster = parseRoster(readKeptList(folder, id) ?? '');
    if (!before || !roster.ok) return [];
    const time = `${day} ${clock.replaceAll('-', ':')}`;
    return {
      id,
      before,
      time,
      heroes: roster.value.heroes.length,
      ...(stem && { roster: nameInStem(stem) }),
    };
  });
}

/** Keeps a list until the player drops it, unless it is already kept for the same cause. */
export function keepList(
  folder: DataFolder,
  bytes: Uint8Array,
  before: Sweep,
  at: Moment,
  shelved?: string,
): void {
  const source = shelved === undefined ? '' : `_of_${fileStemOf(fitName(shelved))}`;
  const ending = `_before-${before}${source}.txt`;
  const isKept = keptIds(folder).some(
    (id) =>
      id.endsWith(ending) && Buffer.compare(bytes, readKeptList(folder, id) ?? Buffer.of()) === 0,
  );
  if (isKept || bytes.length === 0) return;
  const clock = `${formatTimeOfDay(at).replaceAll(':', '-')}-${String(at.epochMs).slice(-3)}`;
  folder.replace(`${FOLDER}/${formatDay(at)}_${clock}${ending}`, bytes);
}

export function dropKeptList(folder: DataFolder, id: string): Result<undefined> {
  try {
    fs.rmSync(folder.pathOf(`${FOLDER}/${id}`), { force: true });
    return ok(undefined);
  } catch (error) {
    return fail('unsaved.kept-list', { file: id, cause: describeCause(error) });
  }
}
