import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DataFolder } from './data-folder.ts';

/** This user's own place for a data folder among the system's temporary files. */
function temporaryTwin(path: string): string {
  const name = createHash('sha256').update(path).digest('hex').slice(0, 16);
  const twin = join(tmpdir(), `hero-arena-${process.getuid?.() ?? 'user'}`, name);
  mkdirSync(twin, { recursive: true, mode: 0o700 });
  return twin;
}

function requireWritable(path: string): string {
  rmdirSync(mkdtempSync(join(path, 'probe-')));
  return path;
}

/**
 * Where Chromium keeps its caches. The game must start from a read-only folder or a full disk too,
 * so there it is a temporary one.
 */
export function browserFolder(folder: DataFolder): string {
  const inside = folder.pathOf('.browser');
  try {
    mkdirSync(inside, { recursive: true });
    return requireWritable(inside);
  } catch {
    return temporaryTwin(folder.path);
  }
}

/**
 * Where the lock lies that allows one game for each data folder: outside it, so that deleting,
 * syncing or restoring the folder neither frees the lock nor brings another PC's.
 */
export function lockFolder(folder: DataFolder): string | undefined {
  try {
    return requireWritable(temporaryTwin(realpathSync.native(folder.path)));
  } catch {
    return undefined;
  }
}
