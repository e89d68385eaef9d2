import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { notice } from '../../core/shared/result.ts';
import { DiskFault, errorCode, isBusy, withOpenFile, type Disk } from './disk.ts';

const LINE_FEED = 0x0a;
/** Windows and some network disks cannot sync a folder. */
const NO_FOLDER_SYNC = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'];
const TEMPORARY = /^\..+\.(\d+)\.tmp$/;
const EXPORT_TRIES = 10;
const EXPORT_WAIT_MS = 100;

type Parts = Iterable<Uint8Array>;
/** A long file may come in parts, which each try at saving it goes through afresh. */
export type Bytes = Uint8Array | Parts;

/** The file that a path leads to, which need not exist yet. */
export function followLinks(path: string): string {
  try {
    return fs.realpathSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
    return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
  }
}

function makeFolder(disk: Disk, folder: string): void {
  try {
    disk.mkdirSync(folder, { recursive: true });
  } catch (error) {
    // Windows refuses to make a drive's root, though it is there.
    if (errorCode(error) === 'EPERM' && fs.existsSync(folder)) return;
    if (errorCode(error) !== 'ENOENT') throw error;
    // On a read-only disk Node's recursive call says "not found". The plain one gives the cause.
    disk.mkdirSync(folder);
  }
}

function writeAndSync(disk: Disk, descriptor: number, bytes: Uint8Array): void {
  const written = disk.writeSync(descriptor, bytes);
  if (written < bytes.length) {
    throw new DiskFault(notice('cause.short-write', { written, size: bytes.length }));
  }
  disk.fsyncSync(descriptor);
}

function syncFolder(disk: Disk, folder: string): void {
  try {
    withOpenFile(disk, disk.openSync(folder, 'r'), disk.fsyncSync);
  } catch (error) {
    if (!NO_FOLDER_SYNC.includes(errorCode(error) ?? '')) throw error;
  }
}

/** Throws for anything but a file: a rename would replace a device, and a pipe would eat a line. */
function requireFileOrNothing(target: string): fs.Stats | undefined {
  const stats = fs.statSync(target, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new DiskFault(notice('cause.name-taken'));
  return stats;
}

/** A rename would go through a read-only mark, so that is checked first. */
function permissionsToKeep(target: string): number | undefined {
  const stats = requireFileOrNothing(target);
  if (!stats) return undefined;
  fs.accessSync(target, fs.constants.W_OK);
  return stats.mode;
}

export function temporaryPath(target: string): string {
  return join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Removes what saves that were cut off have left in a folder and in its own subfolders. */
export function clearStaleTemporaries(folder: string, depth = 1): void {
  try {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      const pid = TEMPORARY.exec(entry.name)?.[1];
      if (entry.isFile() && pid !== undefined && !isRunning(Number(pid))) fs.rmSync(path);
      else if (entry.isDirectory() && depth > 0) clearStaleTemporaries(path, depth - 1);
    }
  } catch {
    // They are harmless, and a folder that cannot be tidied can still be played from.
  }
}

/** Opens the temporary file that is to take the target's place. */
function openTemporary(disk: Disk, target: string): number {
  const mode = permissionsToKeep(target);
  makeFolder(disk, dirname(target));
  return disk.openSync(temporaryPath(target), 'w', mode);
}

/** The one way in which a file is saved: afterwards it is the old or the new, whole. */
export function replaceFile(path: string, bytes: Uint8Array, disk: Disk = fs): void {
  const target = followLinks(path);
  const descriptor = openTemporary(disk, target);
  try {
    withOpenFile(disk, descriptor, () => {
      writeAndSync(disk, descriptor, bytes);
    });
    disk.renameSync(temporaryPath(target), target);
  } catch (error) {
    fs.rmSync(temporaryPath(target), { force: true });
    throw error;
  }
  syncFolder(disk, dirname(target));
}

/** The same steps, with the writing and syncing left to the system's threads. */
async function replaceLongFile(path: string, parts: Parts, disk: Disk): Promise<void> {
  const target = followLinks(path);
  const descriptor = openTemporary(disk, target);
  const discard = (): void => {
    fs.rmSync(temporaryPath(target), { force: true });
  };
  // No later launch tidies a folder of the player's own.
  process.once('exit', discard);
  try {
    try {
      for (const part of parts) await promisify(fs.writeFile)(descriptor, part);
      await promisify(fs.fsync)(descriptor);
    } finally {
      disk.closeSync(descriptor);
    }
    disk.renameSync(temporaryPath(target), target);
  } catch (error) {
    discard();
    throw error;
  } finally {
    process.off('exit', discard);
  }
  syncFolder(disk, dirname(target));
}

/** For a file outside the data folder. The game goes on while it is written, or is busy. */
export async function exportBytes(path: string, bytes: Bytes, disk: Disk = fs): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await replaceLongFile(path, bytes instanceof Uint8Array ? [bytes] : bytes, disk);
      return;
    } catch (error) {
      if (!isBusy(error) || tries === EXPORT_TRIES) throw error;
      await setTimeout(EXPORT_WAIT_MS);
    }
  }
}

function endsMidLine(descriptor: number, size: number): boolean {
  const last = new Uint8Array(1);
  return size > 0 && fs.readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== LINE_FEED;
}

/**
 * Adds a line in one write, so that programs that append at once do not mix their lines. A torn
 * line is never cut off, since another program's may already follow it.
 */
export function appendLineToFile(path: string, line: string, disk: Disk = fs): void {
  const target = followLinks(path);
  requireFileOrNothing(target);
  makeFolder(disk, dirname(target));
  const descriptor = disk.openSync(target, 'a+');
  withOpenFile(disk, descriptor, () => {
    const { size } = fs.fstatSync(descriptor);
    writeAndSync(
      disk,
      descriptor,
      Buffer.from(`${endsMidLine(descriptor, size) ? '\n' : ''}${line}\n`),
    );
    if (size === 0) syncFolder(disk, dirname(target));
  });
}

export function syncFile(path: string, disk: Disk = fs): void {
  withOpenFile(disk, disk.openSync(path, 'r+'), disk.fsyncSync);
}
