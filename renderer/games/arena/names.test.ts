import { expect, test } from 'vitest';
import { shortName } from './names.ts';

test.each([
  ['Lê Văn Tèo', 'Lê Văn Tèo'],
  ['Nguyễn Thị Hường', 'Nguy… Hường'],
  ['Lê Thị Thanh Hà', 'Lê Thị… Hà'],
  ['Alexander Hamilton', 'Alexander…'],
  ['Wolfeschlegelstein', 'Wolfeschle…'],
])('in a header, %s is %s', (name, shown) => {
  expect(shortName(name)).toBe(shown);
});
