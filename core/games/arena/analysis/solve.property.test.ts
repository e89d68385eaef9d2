import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '../../../shared/lists.ts';
import { anyLimit, anyRoster } from '../../../testing/arena.ts';
import { seeded } from '../../../testing/properties.ts';
import { bestScoreAgainst, closeRoster, solved } from '../../../testing/solver.ts';

const anyCloseRoster = fc
  .tuple(fc.integer({ min: 3, max: 12 }), fc.nat())
  .map(([size, seed]) => closeRoster(size, String(seed)));

describe('the unbeatable mix', () => {
  it.each([
    ['any heroes', anyRoster(3, 10)],
    ['heroes of about one strength', anyCloseRoster],
  ])('is beaten by no team of %s', (_, rosters) => {
    fc.assert(
      fc.property(rosters, anyLimit, (heroes, limit) => {
        const { exact, mix } = solved(heroes, limit);
        expect(exact).toBe(true);
        expect(sum(mix.map(({ weight }) => weight))).toBeCloseTo(1, 12);
        expect(bestScoreAgainst(mix, heroes, limit)).toBeLessThanOrEqual(1e-7);
      }),
      seeded(40),
    );
  });
});
