import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DataFolder } from './data-folder.ts';

/**
 * Where Chromium keeps its caches and the lock that allows one game for each data folder. The game
 * must start from a read-only folder or a full disk too, so there it is a temporary one.
 */
export function browserFolder(folder: DataFolder): string {
  const inside = folder.pathOf('.browser');
  try {
    mkdirSync(inside, { recursive: true });
    rmdirSync(mkdtempSync(join(inside, 'probe-')));
    return inside;
  } catch {
    const owner = `${process.getuid?.() ?? ''}:${folder.path}`;
    const name = `hero-arena-${createHash('sha256').update(owner).digest('hex').slice(0, 16)}`;
    mkdirSync(join(tmpdir(), name), { recursive: true, mode: 0o700 });
    return join(tmpdir(), name);
  }
}
