import * as fs from 'node:fs';
import { basename } from 'node:path';
import { formatCount } from '../../core/shared/numbers.ts';
import { fail, ok, type Failure, type Result } from '../../core/shared/result.ts';
import { describeCause, errorCode, withOpenFile } from './disk.ts';

type Reading<Value> = Result<Value | undefined, Failure<'too-large' | 'unreadable'>>;
export type ReadResult = Reading<Uint8Array>;

/** A file's size, or undefined if there is none, or why it is not to be read. */
export function sizeWithin(path: string, limit: number): Reading<number> {
  const name = basename(path);
  try {
    const stats = fs.statSync(path);
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) return fail('unreadable', `${name} cannot be read: it is not a file.`);
    if (stats.size <= limit) return ok(stats.size);
    const sizes = `${formatCount(stats.size, 'byte')}; the limit is ${formatCount(limit, 'byte')}`;
    return fail('too-large', `${name} has ${sizes}.`);
  } catch (error) {
    return failedRead(path, error);
  }
}

/** A file that is not there is no failure. */
export function failedRead(path: string, error: unknown): Reading<never> {
  if (errorCode(error) === 'ENOENT') return ok(undefined);
  return fail('unreadable', `${basename(path)} cannot be read: ${describeCause(error)}.`);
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

/** What is at a path, or undefined if nothing is, or if it cannot be reached. */
export function statFile(path: string): fs.Stats | undefined {
  try {
    const stats = fs.statSync(path);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Changes whenever the file does. Undefined if there is no file. */
export function fileStamp(path: string): string | undefined {
  const stats = statFile(path);
  return stats && `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
}

/** Whether `text` stands in a file at or after a byte offset. */
export function holdsTextAfter(path: string, offset: number, text: string): boolean {
  const size = statFile(path)?.size ?? 0;
  if (size <= offset) return false;
  const tail = Buffer.alloc(size - offset);
  try {
    withOpenFile(fs, fs.openSync(path, 'r'), (file) =>
      fs.readSync(file, tail, 0, tail.length, offset),
    );
  } catch {
    return false;
  }
  return tail.includes(text);
}
