import type * as fs from 'node:fs';
import { notice, type Notice } from '../../core/shared/result.ts';

/** The calls that change a file. They are an argument so that a test can fail each in turn. */
export type Disk = Pick<
  typeof fs,
  'mkdirSync' | 'openSync' | 'writeSync' | 'fsyncSync' | 'closeSync' | 'renameSync'
>;

const CAUSES = {
  ENOSPC: 'disk-full',
  EDQUOT: 'quota',
  EFBIG: 'too-large',
  EROFS: 'read-only-disk',
  EACCES: 'closed',
  EPERM: 'read-only-or-held',
  EBUSY: 'held',
  EISDIR: 'folder',
  ENOTDIR: 'no-folder',
  EEXIST: 'no-folder',
  ENOENT: 'missing',
  ELOOP: 'loop',
  EIO: 'fault',
} as const;

const BUSY_WAIT_MS = 10;

/** A fault that the system has no code for. */
export class DiskFault extends Error {
  constructor(readonly notice: Notice) {
    super(notice.message);
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why a file could not be read or written, to follow a colon. */
export function describeCause(error: unknown): Notice {
  if (error instanceof DiskFault) return error.notice;
  const known = Object.entries(CAUSES).find(([code]) => code === errorCode(error));
  if (known) return notice(`cause.${known[1]}`);
  return notice('cause.other', { words: error instanceof Error ? error.message : String(error) });
}

/** On Windows a virus scanner holds a new file for a moment, and Excel holds one while it is open. */
export function isBusy(error: unknown): boolean {
  return ['EPERM', 'EBUSY'].includes(errorCode(error) ?? '');
}

/** Tries a write again while its file is busy. Nothing else runs in the meantime. */
export function whileBusy(patienceMs: number, write: () => void): void {
  for (let waited = 0; ; waited += BUSY_WAIT_MS) {
    try {
      write();
      return;
    } catch (error) {
      if (!isBusy(error) || waited >= patienceMs) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_WAIT_MS);
    }
  }
}

export function withOpenFile<Value>(
  disk: Disk,
  descriptor: number,
  use: (descriptor: number) => Value,
): Value {
  try {
    return use(descriptor);
  } finally {
    disk.closeSync(descriptor);
  }
}
