import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64nopad } from '@scure/base';
import { deflateSync, Inflate } from 'fflate';
import { decodeText } from '../shared/decode-text.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { MAX_CODE_LENGTH, MAX_UNPACKED_BYTES } from './limits.ts';

const VERSION = 1;
const CHECKSUM_BYTES = 4;
/** Deflate grows a thousandfold at most, so a step passes the limit by a megabyte at most. */
const STEP_BYTES = 1000;

/** A code has nothing that a chat program takes for markup, so all else is the program's. */
const FOREIGN = /[^A-Za-z\d+/-]+/g;
const HEAD = /HERO(\d{1,4})-(?:(\d{1,7})-)?/;

function checksumOf(packed: Uint8Array): Uint8Array {
  return sha256(packed).subarray(0, CHECKSUM_BYTES);
}

/** `HERO1-LENGTH-BODY`. The length tells a cut code from a changed one, and where a code ends. */
export function wrap(packed: Uint8Array): string {
  const body = base64nopad.encode(concatBytes(checksumOf(packed), packed));
  return `HERO${VERSION}-${body.length}-${body}`;
}

export function pack(content: string): Result<string> {
  const bytes = utf8ToBytes(content);
  if (bytes.length > MAX_UNPACKED_BYTES) return fail('code-large', { limit: MAX_UNPACKED_BYTES });
  const code = wrap(deflateSync(bytes, { level: 9 }));
  return code.length > MAX_CODE_LENGTH ? fail('code-long', { limit: MAX_CODE_LENGTH }) : ok(code);
}

function findBody(text: string): Result<string> {
  if (text.length > MAX_CODE_LENGTH) return fail('code-long', { limit: MAX_CODE_LENGTH });
  const bare = text.replace(FOREIGN, '');
  const head = HEAD.exec(bare);
  if (!head) return fail('code-none');
  if (Number(head[1]) > VERSION) return fail('code-newer');
  if (head[2] === undefined) return fail('code-cut.head');
  const length = Number(head[2]);
  const body = bare.slice(head.index + head[0].length).replaceAll('-', '');
  if (body.length < length) return fail('code-cut', { missing: length - body.length });
  return ok(body.slice(0, length));
}

function inflateWithin(packed: Uint8Array): Result<string> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    if (size > MAX_UNPACKED_BYTES) return fail('code-large', { limit: MAX_UNPACKED_BYTES });
  }
  return ok(decodeText(concatBytes(...parts)));
}

/** What the first code in a text holds. */
export function unpack(text: string): Result<string> {
  const body = findBody(text);
  if (!body.ok) return body;
  try {
    const bytes = base64nopad.decode(body.value);
    const packed = bytes.subarray(CHECKSUM_BYTES);
    const intact = checksumOf(packed).every((byte, at) => bytes[at] === byte);
    return intact ? inflateWithin(packed) : fail('code-damaged');
  } catch {
    // Both libraries refuse by throwing.
    return fail('code-damaged');
  }
}
