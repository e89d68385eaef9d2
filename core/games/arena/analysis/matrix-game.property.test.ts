import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { itemAt, range, sum } from '../../../shared/lists.ts';
import { seeded } from '../../../testing/properties.ts';
import { MatrixGame, type Payoff } from './matrix-game.ts';

const SIZE = 9;
const all = range(SIZE);

// Few different payoffs make many ties, on which a careless simplex goes in circles.
const anyPayoff = fc
  .array(fc.constantFrom(-1, -0.2, 0, 0, 1), { minLength: SIZE ** 2, maxLength: SIZE ** 2 })
  .map(
    (cells): Payoff =>
      (row, column) =>
        itemAt(cells, row * SIZE + column),
  );

function expectSolved(game: MatrixGame, payoff: Payoff): void {
  const rows = [...game.rowWeights()];
  const columns = [...game.columnWeights()];
  const floors = all.map((column) => sum(rows.map(([row, by]) => by * payoff(row, column))));
  const ceilings = all.map((row) => sum(columns.map(([column, by]) => by * payoff(row, column))));
  expect(Math.min(...floors)).toBeCloseTo(game.value, 9);
  expect(Math.max(...ceilings)).toBeCloseTo(game.value, 9);
}

describe('a matrix game', () => {
  it('holds each player to its value', () => {
    fc.assert(
      fc.property(anyPayoff, (payoff) => {
        expectSolved(new MatrixGame(payoff, all, all), payoff);
      }),
      seeded(500),
    );
  });

  it('stays solved while strategies are added, removed and added again', () => {
    fc.assert(
      fc.property(anyPayoff, fc.integer({ min: 1, max: SIZE - 1 }), (payoff, first) => {
        const game = new MatrixGame(payoff, range(first), range(first));
        const idle = game.idleStrategies();
        game.remove(new Set(idle));
        game.addColumns([...all.slice(first), ...idle]);
        game.addRows([...all.slice(first), ...idle]);
        expectSolved(game, payoff);
      }),
      seeded(500),
    );
  });
});
