import type * as fs from 'node:fs';

/** The calls that change a file. They are an argument so that a test can fail each in turn. */
export type Disk = Pick<
  typeof fs,
  'mkdirSync' | 'openSync' | 'writeSync' | 'fsyncSync' | 'closeSync' | 'renameSync'
>;

const CAUSES = new Map([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your share of the disk is full'],
  ['EFBIG', 'the disk does not take a file that large'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'it or its folder is read-only, or closed to this user'],
  ['EPERM', 'it or its folder is read-only, or another program holds it'],
  ['EBUSY', 'another program holds it'],
  ['EISDIR', 'a folder has its name'],
  ['ENOTDIR', 'a file stands where its folder should be'],
  ['EEXIST', 'a file stands where its folder should be'],
  ['ENOENT', 'it or its folder does not exist'],
  ['ELOOP', 'it is a link that leads back to itself'],
  ['EIO', 'the disk reported a fault'],
]);

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why a file could not be read or written, to follow a colon. */
export function describeCause(error: unknown): string {
  return (
    CAUSES.get(errorCode(error) ?? '') ?? (error instanceof Error ? error.message : String(error))
  );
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
