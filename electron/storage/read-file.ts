import * as fs from 'node:fs';
import { basename } from 'node:path';
import { fail, notice, ok, type Failure, type Result } from '../../core/shared/result.ts';
import type { Work } from '../../core/shared/work.ts';
import { describeCause, errorCode, withOpenFile } from './disk.ts';

const PART_BYTES = 1 << 20;

type Reading<Value> = Result<Value | undefined, Failure<'too-large' | 'unreadable'>>;
export type ReadResult = Reading<Uint8Array>;

/** A file's size, or undefined if there is none, or why it is not to be read. */
export function sizeWithin(path: string, limit: number): Reading<number> {
  const name = basename(path);
  try {
    const stats = fs.statSync(path);
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) return fail('unreadable', { name, cause: notice('cause.not-a-file') });
    if (stats.size <= limit) return ok(stats.size);
    return fail('too-large.file', { name, size: stats.size, limit });
  } catch (error) {
    return failedRead(path, error);
  }
}

/** A file that is not there is no failure. */
export function failedRead(path: string, error: unknown): Reading<never> {
  if (errorCode(error) === 'ENOENT') return ok(undefined);
  return fail('unreadable', { name: basename(path), cause: describeCause(error) });
}

/** A file's bytes, or undefined if there is none. One past the limit is refused unread. */
export function readFileWithin(path: string, limit: number): ReadResult {
  const size = sizeWithin(path, limit);
  if (!size.ok) return size;
  try {
    return ok(size.value === undefined ? undefined : fs.readFileSync(path));
  } catch (error) {
    return failedRead(path, error);
  }
}

/** The same for a long file, as far as it goes at the call. The process goes on meanwhile. */
export async function readLongFile(path: string, limit: number): Promise<ReadResult> {
  const size = sizeWithin(path, limit);
  if (!size.ok) return size;
  if (size.value === undefined) return ok(undefined);
  try {
    return ok((await fs.promises.readFile(path)).subarray(0, size.value));
  } catch (error) {
    return failedRead(path, error);
  }
}

/** What is at a path, or undefined if nothing is, or if it cannot be reached. */
export function statFile(path: string): fs.Stats | undefined {
  try {
    // Missing files are polled too, and an error for each would be most of an idle game's work.
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Changes whenever the file does. Undefined if there is no file. */
export function fileStamp(path: string): string | undefined {
  const stats = statFile(path);
  return stats && `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
}

/** What a file has between two byte positions: nothing if it is missing, undefined if unreadable. */
export function readRange(path: string, start: number, end: number): Buffer | undefined {
  const bytes = Buffer.alloc(Math.max(0, end - start));
  try {
    const count = withOpenFile(fs, fs.openSync(path, 'r'), (file) =>
      fs.readSync(file, bytes, 0, bytes.length, start),
    );
    return bytes.subarray(0, count);
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? Buffer.alloc(0) : undefined;
  }
}

/** The same from a long file's start, as work that pauses. */
export function* readInParts(path: string, end: number): Work<Buffer | undefined> {
  const bytes = Buffer.alloc(end);
  for (let start = 0; start < end; start += PART_BYTES) {
    const part = readRange(path, start, Math.min(end, start + PART_BYTES));
    if (!part) return undefined;
    part.copy(bytes, start);
    yield;
  }
  return bytes;
}
