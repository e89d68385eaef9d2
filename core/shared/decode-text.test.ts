import { expect, test } from 'vitest';
import { decodeStrictUtf8, decodeText, type Encoding } from './decode-text.ts';

test.each<[Encoding, number[], string]>([
  ['utf-8', [0xef, 0xbb, 0xbf, 0xc3, 0xa9, 0xe9], 'é\uFFFD'],
  ['utf-16le', [0xff, 0xfe, 0xe9, 0, 0, 0xd8], 'é\uFFFD'],
  ['utf-16be', [0xfe, 0xff, 0, 0xe9], 'é'],
  ['windows-1252', [0xe9, 0x80, 0x81, 0x9f], 'é€\x81Ÿ'],
])('%s is decoded, the same way each time', (encoding, bytes, text) => {
  expect(decodeText(Uint8Array.from(bytes), encoding)).toBe(text);
  expect(decodeText(Uint8Array.from(bytes), encoding)).toBe(text);
});

test('strictly, only valid UTF-8 is text', () => {
  expect(decodeStrictUtf8(Uint8Array.of(0x4a, 0xe9))).toBeNull();
  expect(decodeStrictUtf8(Uint8Array.of(0xef, 0xbb, 0xbf, 0xef, 0xbf, 0xbd))).toBe('\uFFFD');
});
