import * as fs from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import type { DataFolder } from './data-folder.ts';
import { readFileWithin, statFile } from './read-file.ts';
import { followLinks, temporaryPath } from './save-file.ts';

/** Holds the copies that the game makes unasked. Those that it tells of lie beside their files. */
const COPIES = 'copies';

/** `settings.json` and `damaged-1` give `settings.damaged-1.json`. */
function labelled(name: string, label: string): string {
  const ending = extname(name);
  return `${name.slice(0, name.length - ending.length)}.${label}${ending}`;
}

export function copyName(name: string, label: string): string {
  return `${COPIES}/${labelled(name, label)}`;
}

/**
 * Renames a file to a free name beside it, such as `settings.damaged-1.json`, and gives that name.
 * A link stays, for the next save to follow: its target is renamed, and the whole path is given.
 */
export function setAside(path: string, label: string): string {
  const isLink = fs.lstatSync(path).isSymbolicLink();
  const file = isLink ? followLinks(path) : path;
  for (let number = 1; ; number += 1) {
    const aside = labelled(file, `${label}-${number}`);
    if (fs.existsSync(aside)) continue;
    fs.renameSync(file, aside);
    return isLink ? aside : basename(aside);
  }
}

function holds(path: string, bytes: Uint8Array): boolean {
  const file = readFileWithin(path, bytes.length);
  return file.ok && file.value !== undefined && Buffer.compare(file.value, bytes) === 0;
}

/** Saves a version of a file beside it, unless it is there already, and gives the copy's name. */
export function keepCopy(
  folder: DataFolder,
  name: string,
  label: string,
  bytes: Uint8Array,
): string {
  for (let number = 1; ; number += 1) {
    const copy = labelled(name, `${label}-${number}`);
    if (holds(folder.pathOf(copy), bytes)) return copy;
    if (fs.existsSync(folder.pathOf(copy)) || folder.isHeld(copy)) continue;
    folder.replace(copy, bytes);
    return copy;
  }
}

/** A spare needs no sync and no warning: the file itself is safe, and the next save tries again. */
function writeSpare(path: string, bytes: Uint8Array, like: string): void {
  const temporary = temporaryPath(path);
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(temporary, bytes, { mode: fs.statSync(like).mode });
    fs.renameSync(temporary, path);
  } catch {
    fs.rm(temporary, () => undefined);
  }
}

export function keepLastGood(folder: DataFolder, name: string, bytes: Uint8Array): void {
  const path = folder.pathOf(copyName(name, 'last-good'));
  if (!holds(path, bytes)) writeSpare(path, bytes, folder.pathOf(name));
}

/** Keeps a file as an older version wrote it, once for each such version. */
export function keepBeforeMigration(
  folder: DataFolder,
  name: string,
  version: number,
  bytes: Uint8Array,
): void {
  const path = folder.pathOf(copyName(name, `version-${version}`));
  if (!statFile(path)) writeSpare(path, bytes, folder.pathOf(name));
}

/** Moves the last good version out of the way of later saves, until the player has answered. */
export function reserveLastGood(folder: DataFolder, name: string): void {
  const lastGood = folder.pathOf(copyName(name, 'last-good'));
  const offered = folder.pathOf(copyName(name, 'offered'));
  if (!statFile(lastGood)) return;
  if (statFile(offered)) setAside(offered, 'earlier');
  fs.renameSync(lastGood, offered);
}
