import { expect, test } from 'vitest';
import { isPressOf, keyName } from './key-names.ts';

const PLAIN = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['r', { key: 'R' }, true],
  ['r', { key: 'r', ctrlKey: true }, false],
  ['?', { key: '?', shiftKey: true }, true],
  ['Space', { key: ' ' }, true],
  ['Ctrl+z', { key: 'z', metaKey: true }, true],
  ['Ctrl+z', { key: 'z' }, false],
  ['Ctrl+z', { key: 'Z', ctrlKey: true, shiftKey: true }, false],
  ['Ctrl+Shift+z', { key: 'Z', ctrlKey: true, shiftKey: true }, true],
  ['ArrowLeft', { key: 'ArrowLeft', shiftKey: true }, false],
  ['Shift+ArrowLeft', { key: 'ArrowLeft', shiftKey: true }, true],
])('%s is pressed by %o: %s', (key, press, expected) => {
  expect(isPressOf(key, { ...PLAIN, ...press })).toBe(expected);
});

test.each([
  ['Escape', 'Esc'],
  ['Ctrl+z', 'Ctrl+Z'],
  ['Alt+ArrowUp', 'Alt+↑'],
  ['+', '+'],
])('%s is shown as %s', (key, shown) => {
  expect(keyName(key)).toBe(shown);
});
