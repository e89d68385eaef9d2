import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode, withOpenFile, type Disk } from './disk.ts';

const LINE_FEED = 0x0a;
/** On Windows a virus scanner or an indexer holds a new file for a moment. */
const PASSING_ERRORS = ['EPERM', 'EBUSY'];
const RETRY_WAITS_MS = [5, 20, 50, 125, 300, 500];
/** Windows and some network disks cannot sync a folder. */
const NO_FOLDER_SYNC = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'];

function withRetries<Value>(step: () => Value): Value {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return step();
    } catch (error) {
      if (!PASSING_ERRORS.includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  return step();
}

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
    if (errorCode(error) !== 'ENOENT') throw error;
    // On a read-only disk Node's recursive call says "not found". The plain one gives the cause.
    disk.mkdirSync(folder);
  }
}

function writeAndSync(disk: Disk, descriptor: number, bytes: Uint8Array): void {
  const written = disk.writeSync(descriptor, bytes);
  if (written < bytes.length) {
    throw new Error(`the disk took only ${written} of ${bytes.length} bytes, and may be full`);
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
  if (stats && !stats.isFile()) throw new Error('a folder or a device has its name');
  return stats;
}

/** A rename would go through a read-only mark, so that is checked first. */
function permissionsToKeep(target: string): number | undefined {
  const stats = requireFileOrNothing(target);
  if (!stats) return undefined;
  fs.accessSync(target, fs.constants.W_OK);
  return stats.mode;
}

/** The one way in which a file is saved: afterwards it is the old or the new, whole. */
export function replaceFile(path: string, bytes: Uint8Array, disk: Disk = fs): void {
  const target = followLinks(path);
  const folder = dirname(target);
  const temporary = join(folder, `.${basename(target)}.${process.pid}.tmp`);
  const mode = permissionsToKeep(target);
  makeFolder(disk, folder);
  const descriptor = withRetries(() => disk.openSync(temporary, 'w', mode));
  try {
    withOpenFile(disk, descriptor, () => {
      writeAndSync(disk, descriptor, bytes);
    });
    withRetries(() => {
      disk.renameSync(temporary, target);
    });
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
  syncFolder(disk, folder);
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
  const descriptor = withRetries(() => disk.openSync(target, 'a+'));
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
