import { fail, notice, ok, type Result } from '../../core/shared/result.ts';
import { copyName } from '../storage/copies.ts';
import { LIST_FOLDERS } from '../storage/followed-folder.ts';
import { seedHeroList } from '../storage/hero-list.ts';
import { checkSaved, limitOf, LINE_FILES, MAX_BACKUP_BYTES, topFiles } from './contents.ts';
import type { Stores } from './stores.ts';
import type { Files } from './zip.ts';

/** The files of a backup, with what still waits to be saved. Unpacked, they are a data folder. */
export async function gatherFiles(stores: Stores): Promise<Result<Files>> {
  const { folder } = stores;
  seedHeroList(folder);
  const names = topFiles(stores).map(({ name }) => name);
  for (const subfolder of LIST_FOLDERS) {
    const inside = folder.namesIn(subfolder);
    if (!inside.ok) return inside;
    names.push(...inside.value);
  }
  // All as of one instant, or a run that ended meanwhile could be in neither of its two files.
  const readings = names.flatMap((name) => {
    const limit = limitOf(stores, name);
    if (limit === undefined) return [];
    const isLines = LINE_FILES.some((format) => format.name === name);
    return {
      name,
      reading: isLines ? folder.readWithHeldLines(name, limit) : folder.read(name, limit),
    };
  });
  const files = new Map<string, Uint8Array>();
  let size = 0;
  for (const { name, reading } of readings) {
    const file = await reading;
    if (!file.ok) return file;
    if (!file.value) continue;
    size += file.value.length;
    if (size > MAX_BACKUP_BYTES) return fail('too-large.backup', { limit: MAX_BACKUP_BYTES });
    // Under its own name, a damaged file would have the whole backup refused when it is needed.
    const checked = checkSaved(stores, name, file.value);
    const isDamaged = !checked.ok && checked.error.code !== 'newer';
    const packedAs = isDamaged ? copyName(name, 'damaged') : name;
    if (isDamaged) folder.notify(notice('backup-has-damaged', { name, copy: packedAs }));
    files.set(packedAs, file.value);
  }
  return ok(files);
}
