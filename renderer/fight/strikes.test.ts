import { expect, it } from 'vitest';
import { range } from '../../core/shared/lists.ts';
import { FLASH_GAP_MS, spaceOut, type Strike } from './strikes.ts';

function strikeAt(at: number, notable = false): Strike {
  return {
    at,
    notable,
    side: 'a',
    label: '',
    effect: { trail: 'slash', color: '', sound: 'blow' },
  };
}

function timesShown(strikes: Strike[], gap: number): number[] {
  return spaceOut(strikes, gap).map(({ at }) => at);
}

it.each<[string, Strike[], number[]]>([
  ['blows that are far enough apart', [strikeAt(0), strikeAt(100)], [0, 100]],
  ['both blows of one instant', [strikeAt(0), strikeAt(0)], [0, 0]],
  ['the first of two that crowd', [strikeAt(0), strikeAt(99), strikeAt(100)], [0, 100]],
  ['a notable blow before plain ones', [strikeAt(0), strikeAt(0), strikeAt(50, true)], [50]],
  ['the first of two notable blows', [strikeAt(0, true), strikeAt(50, true)], [0]],
])('shows %s', (_, strikes, times) => {
  expect(timesShown(strikes, 100)).toEqual(times);
});

it.each([0.5, 1, 2, 4, 8])('flashes at most three times in any second at %f×', (speed) => {
  const strikes = range(11_000).map((index) => strikeAt(index * 27, index % 7 === 0));
  const seconds = timesShown(strikes, FLASH_GAP_MS * speed).map((at) => at / speed / 1000);
  expect(seconds.length).toBeGreaterThan(50);
  expect(seconds.filter((time, index) => time - (seconds[index - 3] ?? -2) <= 1)).toEqual([]);
});
