import { Zip, ZipDeflate } from 'fflate';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl';
import { decodeStrictUtf8 } from '../../core/shared/decode-text.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';

/** By their names, with `/` between folders. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Packed in a few milliseconds, after which the process attends to whatever else is waiting. */
const CHUNK_BYTES = 1 << 18;
/** A folder that was zipped by hand brings Chromium's caches along. */
const MOST_ENTRIES = 60_000;
const LISTED_ENTRY = Buffer.from('PK\x01\x02');
const UNIX_LINK = 0xa;

export function startsAsZip(bytes: Uint8Array): boolean {
  return Buffer.from('PK').equals(bytes.subarray(0, 2));
}

export async function packZip(files: Files): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [name, bytes] of files) {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    for (let start = 0; start <= bytes.length; start += CHUNK_BYTES) {
      entry.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES > bytes.length);
      await setImmediate();
    }
  }
  zip.end();
  return Buffer.concat(parts);
}

export interface PackedFile {
  readonly name: string;
  /** Once unpacked. Unpacking stops as soon as this proves untrue. */
  readonly size: number;
  unpack(): Promise<Result<Uint8Array>>;
}

/** A Mac writes names in UTF-8 without saying so, and PowerShell with `\` between folders. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  const name =
    decodeStrictUtf8(fileNameRaw) ??
    getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true);
  return name.replaceAll('\\', '/');
}

/** A chunk at a time. Undefined if the checksum is wrong. */
async function inflate(zip: ZipFile, entry: Entry): Promise<Uint8Array | undefined> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let [filled, checksum] = [0, 0];
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    filled += chunk.copy(bytes, filled);
    checksum = crc32(chunk, checksum);
  }
  return checksum === entry.crc32 && filled === bytes.length ? bytes : undefined;
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Result<Uint8Array>> {
  const name = nameOf(entry);
  if (entry.isEncrypted()) return fail('backup.password');
  if (!entry.canDecodeFileData()) return fail('backup.method', { name });
  if (entry.externalFileAttributes >>> 28 === UNIX_LINK) return fail('backup.link', { name });
  const bytes = await inflate(zip, entry).catch(() => undefined);
  return bytes ? ok(bytes) : fail('backup.checksum', { name });
}

/**
 * Lists an archive's files, and unpacks none. It is read with yauzl, since fflate gives no checksum
 * to compare, and goes on unpacking past a size that was understated.
 */
export async function listZip(archive: Uint8Array): Promise<Result<PackedFile[]>> {
  const bytes = Buffer.from(archive.buffer, archive.byteOffset, archive.length);
  const damaged = fail(startsAsZip(bytes) ? 'backup.damaged' : 'backup.not-zip');
  try {
    const zip = await fromBufferPromise(bytes, { decodeStrings: false });
    if (zip.entryCount > MOST_ENTRIES) return fail('backup.many', { limit: MOST_ENTRIES });
    const files: PackedFile[] = [];
    for await (const entry of zip.eachEntry()) {
      // No checksum covers the names or their count, and damage there would hide a file.
      const header = await zip.readLocalFileHeaderPromise(entry);
      if (!header.fileName.equals(entry.fileNameRaw)) return damaged;
      const [name, size] = [nameOf(entry), entry.uncompressedSize];
      if (!name.endsWith('/')) files.push({ name, size, unpack: () => unpack(zip, entry) });
    }
    return bytes.includes(LISTED_ENTRY, Number(zip.readEntryCursor)) ? damaged : ok(files);
  } catch {
    return damaged;
  }
}
