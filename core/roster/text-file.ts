import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { decodeStrictUtf8, decodeText, type Encoding } from '../shared/decode-text.ts';

/** A file as lines, with the bytes that an edit leaves as they are. */
export interface TextFile {
  readonly bytes: Uint8Array;
  readonly encoding: Encoding;
  /** How many bytes its byte order mark has. */
  readonly markLength: number;
  /** As written, each with its line end. */
  readonly lines: readonly string[];
}

/** New text for some lines in a row, without its line end; null removes them. */
export interface Replacement {
  readonly line: number;
  readonly lineCount: number;
  readonly text: string | null;
}

export interface Rewrite {
  /** In the order of the file. */
  readonly replaced: readonly Replacement[];
  readonly appended: readonly string[];
}

export interface EditedFile {
  readonly bytes: Uint8Array;
  readonly becameUtf8: boolean;
}

const LINE = /[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g;
/** How each letter past ASCII starts when UTF-8 is taken for Windows-1252. */
const UTF8_LEAD = /[Â-ô][^\0-\x7FÀ-ÿ]/;
const QUESTION_MARK = 0x3f;

let windowsBytes: ReadonlyMap<number, number> | undefined;

function windowsByteOf(unit: number): number {
  if (unit < 0x80) return unit;
  windowsBytes ??= new Map(
    Array.from({ length: 256 }, (_, byte) => [
      decodeText(Uint8Array.of(byte), 'windows-1252').charCodeAt(0),
      byte,
    ]),
  );
  return windowsBytes.get(unit) ?? QUESTION_MARK;
}

/** A TextEncoder writes only UTF-8. What Windows-1252 cannot hold becomes a question mark. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf-8') return utf8ToBytes(text);
  const wide = encoding !== 'windows-1252';
  const view = new DataView(new ArrayBuffer(text.length * (wide ? 2 : 1)));
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (wide) view.setUint16(index * 2, unit, encoding === 'utf-16le');
    else view.setUint8(index, windowsByteOf(unit));
  }
  return new Uint8Array(view.buffer);
}

const BYTE_ORDER_MARKS = (['utf-8', 'utf-16le', 'utf-16be'] as const).map((encoding) => ({
  encoding,
  mark: encode('\uFEFF', encoding),
}));

export function textFileOf(text: string): TextFile {
  const lines = text.match(LINE) ?? [];
  return { bytes: utf8ToBytes(text), encoding: 'utf-8', markLength: 0, lines };
}

export function decodeFile(bytes: Uint8Array): TextFile {
  const marked = BYTE_ORDER_MARKS.find(({ mark }) => mark.every((byte, at) => bytes[at] === byte));
  const markLength = marked?.mark.length ?? 0;
  const fileOf = (encoding: Encoding, text: string): TextFile => ({
    bytes,
    encoding,
    markLength,
    lines: text.match(LINE) ?? [],
  });
  if (marked && marked.encoding !== 'utf-8') {
    const wholeUnits = bytes.subarray(0, bytes.length - (bytes.length % 2));
    return fileOf(marked.encoding, decodeText(wholeUnits, marked.encoding));
  }
  const text = decodeStrictUtf8(bytes);
  if (text !== null) return fileOf('utf-8', text);
  return fileOf('windows-1252', decodeText(bytes.subarray(markLength), 'windows-1252'));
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
  const asUtf8 = decodeText(encode(text, encoding));
  return asUtf8.includes('\uFFFD') ? text : asUtf8;
}

/** Whether text written in this encoding reads back the same. */
function canHold(encoding: Encoding, text: string): boolean {
  if (encoding !== 'windows-1252') return true;
  return lineText(decodeText(encode(text, encoding), encoding), encoding) === text;
}

function convertToUtf8({ bytes, encoding, markLength, lines }: TextFile): TextFile {
  const file = textFileOf(lines.map((line) => lineText(line, encoding) + lineEndOf(line)).join(''));
  return { ...file, bytes: concatBytes(bytes.subarray(0, markLength), file.bytes), markLength };
}

/** The bytes of every other line are copied, so that even those that are no text stay. */
export function rewriteFile(original: TextFile, { replaced, appended }: Rewrite): EditedFile {
  const written = [...replaced.map(({ text }) => text ?? ''), ...appended];
  const becameUtf8 = !written.every((text) => canHold(original.encoding, text));
  const { bytes, encoding, markLength, lines } = becameUtf8 ? convertToUtf8(original) : original;
  const parts = [bytes.subarray(0, markLength)];
  let [offset, linesTaken] = [markLength, 0];

  function takeUpTo(count: number): Uint8Array {
    const start = offset;
    offset += encode(lines.slice(linesTaken, count).join(''), encoding).length;
    linesTaken = count;
    return bytes.subarray(start, offset);
  }

  for (const { line, lineCount, text } of replaced) {
    parts.push(takeUpTo(line - 1));
    takeUpTo(line - 1 + lineCount);
    if (text !== null) parts.push(encode(text + lineEndOf(lines[linesTaken - 1] ?? ''), encoding));
  }
  parts.push(takeUpTo(lines.length));
  if (appended.length > 0) {
    const lineEnd = lineEndOf(lines.findLast(lineEndOf) ?? '\n');
    const opening = lineEndOf(lines.at(-1) ?? lineEnd) === '' ? lineEnd : '';
    parts.push(encode(opening + appended.join(lineEnd) + lineEnd, encoding));
  }
  return { bytes: concatBytes(...parts, bytes.subarray(offset)), becameUtf8 };
}
