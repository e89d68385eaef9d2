import { concatBytes } from '@noble/hashes/utils.js';
import { decode, decodeStrictUtf8, encode, type Encoding } from './encodings.ts';

/** A file as lines, with all that is needed to give back its very bytes. */
export interface TextFile {
  readonly encoding: Encoding;
  readonly byteOrderMark: Uint8Array;
  /** As written, each with its line end. */
  readonly lines: readonly string[];
  /** The last byte of UTF-16 that was cut in the middle of a character. */
  readonly strayByte: Uint8Array;
}

const NO_BYTES = new Uint8Array();
const BYTE_ORDER_MARKS = (['utf-8', 'utf-16le', 'utf-16be'] as const).map((encoding) => ({
  encoding,
  mark: encode('\uFEFF', encoding),
}));
const LINE = /[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g;
/** How each letter past ASCII starts when UTF-8 is taken for Windows-1252. */
const UTF8_LEAD = /[Â-ô][^\0-\x7FÀ-ÿ]/;

export function textFileOf(text: string): TextFile {
  const lines = text.match(LINE) ?? [];
  return { encoding: 'utf-8', byteOrderMark: NO_BYTES, lines, strayByte: NO_BYTES };
}

export function decodeFile(bytes: Uint8Array): TextFile {
  const { encoding, mark } = BYTE_ORDER_MARKS.find((known) =>
    known.mark.every((byte, index) => bytes[index] === byte),
  ) ?? { encoding: 'utf-8', mark: NO_BYTES };
  const body = bytes.subarray(mark.length);
  if (encoding !== 'utf-8') {
    const strayByte = body.subarray(body.length - (body.length % 2));
    return { ...textFileOf(decode(body, encoding)), encoding, byteOrderMark: mark, strayByte };
  }
  const text = decodeStrictUtf8(body);
  return {
    ...textFileOf(text ?? decode(body, 'windows-1252')),
    encoding: text === null ? 'windows-1252' : 'utf-8',
    byteOrderMark: mark,
  };
}

export function encodeFile({ encoding, byteOrderMark, lines, strayByte }: TextFile): Uint8Array {
  return concatBytes(byteOrderMark, encode(lines.join(''), encoding), strayByte);
}

export function lineEndOf(line: string): string {
  if (line.endsWith('\r\n')) return '\r\n';
  return line.endsWith('\n') || line.endsWith('\r') ? line.slice(-1) : '';
}

/**
 * What a line says, without its line end. One line pasted from an older program makes a file
 * invalid UTF-8, so there each line that is valid by itself is still read as UTF-8.
 */
export function lineText(line: string, encoding: Encoding): string {
  const text = line.slice(0, line.length - lineEndOf(line).length);
  if (encoding !== 'windows-1252' || !UTF8_LEAD.test(text)) return text;
  return decodeStrictUtf8(encode(text, encoding)) ?? text;
}

/** Whether text written in this encoding reads back the same. */
export function canHold(encoding: Encoding, text: string): boolean {
  if (encoding !== 'windows-1252') return true;
  return lineText(decode(encode(text, encoding), encoding), encoding) === text;
}

export function convertToUtf8(file: TextFile): TextFile {
  const lines = file.lines.map((line) => lineText(line, file.encoding) + lineEndOf(line));
  return { ...file, encoding: 'utf-8', lines };
}
