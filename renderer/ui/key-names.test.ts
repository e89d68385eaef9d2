import { expect, test } from 'vitest';
import { chordOf, keyName, keysOf } from './key-names.ts';

const PLAIN = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

function chords(press, mac) {
  const full = { ...PLAIN, ...press };
  return keysOf(full, mac).map((key) => chordOf(key, full, mac));
}

test.each([
  ['Caps Lock', { key: 'R', code: 'KeyR' }, ['r']],
  ['American', { key: '?', code: 'Slash', shiftKey: true }, ['?']],
  ['American', { key: '!', code: 'Digit1', shiftKey: true }, ['!']],
  ['American', { key: ' ' }, ['Space']],
  ['American', { key: 'ArrowLeft', shiftKey: true }, ['Shift+ArrowLeft']],
  ['American', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, ['Ctrl+Shift+z']],
  ['American', { key: 'f', code: 'KeyF', metaKey: true }, ['Meta+f']],
  ['American', { key: 'Backspace' }, ['Backspace']],
  ['Russian', { key: 'к', code: 'KeyR' }, ['r']],
  ['Russian', { key: 'Я', code: 'KeyZ', ctrlKey: true, shiftKey: true }, ['Ctrl+Shift+z']],
  ['Russian', { key: '.', code: 'Slash' }, ['.', '/']],
  ['Thai', { key: 'ั', code: 'KeyY' }, ['y']],
  ['Arabic', { key: '؟', code: 'Slash', shiftKey: true }, ['؟', '?']],
  ['AZERTY', { key: '-', code: 'Digit6' }, ['6', '-']],
  ['AZERTY', { key: '6', code: 'Digit6', shiftKey: true }, ['6']],
  ['AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, ['Ctrl+z']],
  ['Turkish Q', { key: 'ı', code: 'KeyI' }, ['i']],
  ['Turkish Q', { key: '/', code: 'Digit7', shiftKey: true }, ['/']],
  ['Turkish F', { key: 'ğ', code: 'KeyE' }, ['ğ']],
  ['Dvorak', { key: ';', code: 'KeyZ', ctrlKey: true }, ['Ctrl+;']],
])('%s: %o stands for %o', (_layout, press, expected) => {
  expect(chords(press, false)).toEqual(expected);
});

test.each([
  [{ key: 'z', metaKey: true }, ['Ctrl+z']],
  [{ key: 'f', ctrlKey: true }, ['Meta+f']],
  [{ key: 'f', ctrlKey: true, metaKey: true }, ['Meta+Ctrl+f']],
  [{ key: 'Backspace' }, ['Backspace', 'Delete']],
])('on a Mac, %o stands for %o', (press, expected) => {
  expect(chords(press, true)).toEqual(expected);
});

test.each([
  ['Escape', 'Esc', 'Esc'],
  ['Ctrl+z', 'Ctrl+Z', '⌘Z'],
  ['Ctrl+Shift+z', 'Ctrl+Shift+Z', '⇧⌘Z'],
  ['Alt+ArrowUp', 'Alt+↑', '⌥↑'],
  ['Delete', 'Delete', '⌫'],
  ['F11', 'F11', '⌃⌘F'],
  ['+', '+', '+'],
])('%s is shown as %s, and on a Mac as %s', (key, shown, onMac) => {
  expect([keyName(key, false), keyName(key, true)]).toEqual([shown, onMac]);
});
