import { describe, expect, test } from 'vitest';
import { bestOf, itemWhere, peakOf, range } from './lists.ts';
import { parseName, sameName, searchKey } from './names.ts';
import {
  formatChance,
  formatExact,
  formatHealth,
  formatNumber,
  formatSigned,
  formatWhole,
} from './numbers.ts';
import { createRandom } from './random.ts';
import { formatIso } from './time.ts';

describe('lists', () => {
  test('of equally good items, the first is the best', () => {
    expect(bestOf(['a', 'bb', 'cc'], ({ length }) => length)).toBe('bb');
    expect(bestOf(['bb', 'a', 'c'], ({ length }) => -length)).toBe('a');
  });

  test('the peak of a long list is found, and that of none is 0', () => {
    expect(peakOf(range(500_000), (item) => item)).toBe(499_999);
    expect(peakOf([], () => 1)).toBe(0);
  });

  test('an item that must be there, and is not, is a bug', () => {
    expect(() => itemWhere([1, 2], (item) => item > 2)).toThrow(RangeError);
  });
});

describe('numbers', () => {
  test.each([0, 999, 1000, 12_345, 1_000_000, -1234])('%d is grouped in thousands', (count) => {
    expect(formatWhole(count)).toBe(count.toLocaleString('en-US'));
  });

  test.each([
    [313.5425, '313.54'],
    [1.005, '1.01'],
    [805, '805'],
    [-0.176, '−0.18'],
    [-1e-12, '0'],
    [1388625, '1388625'],
  ])('%d shows as %s', (value, shown) => {
    expect(formatNumber(value)).toBe(shown);
  });

  test.each([
    [0, '0'],
    [100, '100'],
    [1e-8, '0.00000001'],
    [313.5425, '313.5425'],
  ])('%d is exactly %s', (value, text) => {
    expect(formatExact(value)).toBe(text);
  });

  test('whoever lives never shows 0 health', () => {
    expect([0.0001, 0].map(formatHealth)).toEqual(['0.01', '0']);
  });

  test('signs a score, unless it shows as 0', () => {
    expect([0.176, 1e-9, -1e-9, -1].map(formatSigned)).toEqual(['+0.18', '0', '0', '−1']);
  });

  test.each([
    [1, true, '100%'],
    [1, false, '>99.99%'],
    [0, true, '0%'],
    [1e-9, false, '<0.01%'],
    [5 / 12, false, '41.67%'],
  ])('a chance of %d, certain %s, shows as %s', (value, certain, shown) => {
    expect(formatChance({ value, certain })).toBe(shown);
  });
});

describe('names', () => {
  test.each([
    ['  ', 'name-empty'],
    ['a\u001b[0m', 'name-control'],
    ['a\u2028b', 'name-control'],
    ['𠮷'.repeat(41), 'name-long'],
  ])('%j is refused', (text, code) => {
    expect(parseName(text)).toMatchObject({ error: { code } });
  });

  test('length is counted in code points, after NFC', () => {
    expect(parseName(` ${'e\u0301'.repeat(40)} `)).toEqual({ ok: true, value: 'é'.repeat(40) });
  });

  test('case does not tell names apart, and accents do, except in a search', () => {
    expect(sameName('Straße', 'STRASSE')).toBe(true);
    expect(sameName('Hỏa', 'Hoa')).toBe(false);
    expect(searchKey('Đại Hỏa')).toBe('dai hoa');
  });
});

describe('chance', () => {
  const draws = (seed, stream) => {
    const random = createRandom(seed, stream);
    return range(6).map(() => random.int(1, 100));
  };

  test('a seed gives the numbers that stored games were played with', () => {
    expect(draws('seed', 'coin')).toMatchInlineSnapshot(`
      [
        39,
        76,
        5,
        2,
        46,
        40,
      ]
    `);
  });

  test('each stream has its own numbers', () => {
    expect(draws('seed', 'coin')).not.toEqual(draws('seed', 'loot'));
  });

  test('a sample holds no item twice', () => {
    expect(createRandom('seed', 'team').sample(range(9), 9).sort()).toEqual(range(9));
  });
});

test.each([
  [420, '2021-06-14T13:05:09+07:00'],
  [-570, '2021-06-13T20:35:09-09:30'],
])('a moment reads by its own clock, %i minutes from UTC', (offset, text) => {
  expect(formatIso({ epochMs: Date.UTC(2021, 5, 14, 6, 5, 9), offset })).toBe(text);
});
