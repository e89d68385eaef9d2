import { utf8ToBytes } from '@noble/hashes/utils.js';

// Every JavaScript runtime has this class, but the language's own types do not.
declare const TextDecoder: new (
  label: 'utf-8',
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Bytes 0x80 to 0x9F of Windows-1252. Every other byte is its own code point. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const FIRST_EXTRA = 0x80;
const WINDOWS_UNITS = Uint16Array.from({ length: 256 }, (_, byte) =>
  (WINDOWS_EXTRAS[byte - FIRST_EXTRA] ?? String.fromCharCode(byte)).charCodeAt(0),
);
const WINDOWS_BYTES = new Map(Array.from(WINDOWS_UNITS, (unit, byte) => [unit, byte]));
const QUESTION_MARK = 0x3f;
const UNITS_PER_CALL = 8192;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** The text of bytes that are valid UTF-8, else null. */
export function decodeStrictUtf8(bytes: Uint8Array): string | null {
  const text = utf8.decode(bytes);
  return !text.includes('\uFFFD') || sameBytes(utf8ToBytes(text), bytes) ? text : null;
}

function textOfUnits(count: number, unitAt: (index: number) => number): string {
  let text = '';
  for (let start = 0; start < count; start += UNITS_PER_CALL) {
    const units = new Array<number>(Math.min(UNITS_PER_CALL, count - start));
    for (let index = 0; index < units.length; index++) units[index] = unitAt(start + index);
    text += String.fromCharCode(...units);
  }
  return text;
}

/** Unlike a TextDecoder, this loses nothing: broken UTF-16 encodes to the same bytes again. */
export function decode(bytes: Uint8Array, encoding: Exclude<Encoding, 'utf-8'>): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (encoding === 'windows-1252') {
    return textOfUnits(bytes.length, (index) => WINDOWS_UNITS[view.getUint8(index)] ?? 0);
  }
  const littleEndian = encoding === 'utf-16le';
  return textOfUnits(bytes.length >> 1, (index) => view.getUint16(index * 2, littleEndian));
}

/** What Windows-1252 cannot hold becomes a question mark. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf-8') return utf8ToBytes(text);
  const wide = encoding !== 'windows-1252';
  const view = new DataView(new ArrayBuffer(text.length * (wide ? 2 : 1)));
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (wide) view.setUint16(index * 2, unit, encoding === 'utf-16le');
    else view.setUint8(index, WINDOWS_BYTES.get(unit) ?? QUESTION_MARK);
  }
  return new Uint8Array(view.buffer);
}
