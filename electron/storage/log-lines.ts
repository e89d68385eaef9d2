import type { FileHandle } from 'node:fs/promises';
import { MAX_LOG_LINE_BYTES } from '../../core/history/limits.ts';
import { decodeStrictUtf8, decodeText } from '../../core/shared/decode-text.ts';
import { giveWay } from './right-of-way.ts';

/** Read in about a millisecond, after which the process attends to whatever else is waiting. */
const CHUNK_BYTES = 1 << 18;
const [NUL, LF, CR] = [0, 10, 13];

/** `text` is undefined for a line past the limit, which is never held in memory. */
type LineHandler = (text: string | undefined, start: number, bytes: Buffer) => void;

/** Is offered each line's bytes first, and says whether it has dealt with the line. */
type Shortcut = (bytes: Buffer, start: number, end: number, position: number) => boolean;

/** What follows the last line end: a torn line, one being written, or a whole one with no end. */
export interface Tail {
  readonly text: string | undefined;
  readonly start: number;
}

type Decoder = (bytes: Buffer, start: number, end: number) => string;

const decodeSingleBytes: Decoder = (bytes, start, end) => {
  const line = bytes.subarray(start, end);
  return decodeStrictUtf8(line) ?? decodeText(line, 'windows-1252');
};

/** PowerShell writes UTF-16 when it joins two files, and the game goes on appending UTF-8 to that. */
function decoderFor(head: Buffer): Decoder {
  const littleEndian = head[0] === 0xff && head[1] === 0xfe;
  if (!littleEndian && !(head[0] === 0xfe && head[1] === 0xff)) return decodeSingleBytes;
  return (bytes, start, end) => {
    const line = bytes.subarray(start, end);
    if (!line.includes(NUL) && line.length > 2) return decodeSingleBytes(bytes, start, end);
    // An odd byte is the other half of a line end.
    const odd = line.length % 2;
    return littleEndian
      ? decodeText(line.subarray(odd), 'utf-16le')
      : decodeText(line.subarray(0, line.length - odd), 'utf-16be');
  };
}

export async function readBytes(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(end - start), 0, end - start, start);
  return buffer.subarray(0, bytesRead);
}

/** Calls `handle` with the bounds of each line that is sure to have ended, and gives where the rest starts. */
function cutLines(bytes: Buffer, handle: (start: number, end: number) => void): number {
  const find = (byte: number, from: number): number => {
    const index = bytes.indexOf(byte, from);
    return index < 0 ? bytes.length : index;
  };
  let [start, lf, cr] = [0, -1, -1];
  for (;;) {
    if (lf < start) lf = find(LF, start);
    if (cr < start) cr = find(CR, start);
    const end = Math.min(lf, cr);
    const afterCr = bytes[cr + 1] === NUL ? cr + 2 : cr + 1;
    if (end === bytes.length || (end === cr && afterCr === bytes.length)) return start;
    handle(start, end);
    start = end === cr && lf === afterCr ? lf + 1 : end + 1;
  }
}

/**
 * The lines of some of a file's bytes. `head` is the file's start, which may name its encoding.
 * A line of more than a few chunks is no record, and comes in pieces.
 */
export function* linesOf(bytes: Buffer, head: Buffer): Generator<string> {
  const decode = decoderFor(head);
  for (let position = 0; position < bytes.length;) {
    const chunk = bytes.subarray(position, position + 4 * CHUNK_BYTES);
    const lines: string[] = [];
    let rest = cutLines(chunk, (start, end) => lines.push(decode(chunk, start, end)));
    if (rest === 0) {
      lines.push(decode(chunk, 0, chunk.length));
      rest = chunk.length;
    }
    yield* lines;
    position += rest;
  }
}

/** Reads the lines between two byte positions a chunk at a time. They end in LF, CRLF or CR. */
export async function readLines(
  file: FileHandle,
  from: number,
  to: number,
  handle: LineHandler,
  shortcut?: Shortcut,
): Promise<Tail> {
  const decode = decoderFor(await readBytes(file, 0, 2));
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, to - from));
  let lineStart = from;
  for (let position = from; ;) {
    const wanted = Math.min(buffer.length, to - position);
    const { bytesRead } = await file.read(buffer, 0, wanted, position);
    const chunk = buffer.subarray(0, bytesRead);
    const fits = (end: number): boolean => position + end - lineStart <= MAX_LOG_LINE_BYTES;
    const textOf = (start: number, end: number): string | undefined =>
      fits(end) ? decode(chunk, start, end) : undefined;
    const rest = cutLines(chunk, (start, end) => {
      if (start > 0) lineStart = position + start;
      if (fits(end) && shortcut?.(chunk, start, end, lineStart)) return;
      handle(textOf(start, end), lineStart, chunk.subarray(start, end));
    });
    if (rest > 0) lineStart = position + rest;
    if (bytesRead < wanted || position + bytesRead === to) {
      return { text: textOf(rest, bytesRead), start: lineStart };
    }
    // An unfinished line is read again with the next chunk; of a very long one, only its last bytes.
    position += Math.max(rest, bytesRead - 2 * MAX_LOG_LINE_BYTES);
    await giveWay();
  }
}
