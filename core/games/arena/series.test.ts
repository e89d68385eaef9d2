import { expect, it } from 'vitest';
import type { Winner } from '../../battle/match.ts';
import { seriesScore, type SeriesLength } from './series.ts';

it.each<[SeriesLength, Winner[], string | undefined]>([
  [3, [], undefined],
  [3, ['a', 'b'], undefined],
  [3, ['a', 'draw', 'draw'], undefined],
  [3, ['a', 'a'], 'a'],
  [3, ['a', 'b', 'draw', 'b'], 'b'],
  [5, ['b', 'b', 'a', 'a'], undefined],
  [5, ['b', 'b', 'a', 'a', 'a'], 'a'],
])('gives a best of %i that went %j to %s', (bestOf, winners, champion) => {
  expect(seriesScore(winners, bestOf).champion).toBe(champion);
});
