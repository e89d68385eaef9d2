import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Winner } from '../../battle/match.ts';
import { claimOn, newPlayerId } from '../../players/identity.ts';
import { seeded } from '../../testing/properties.ts';
import {
  abandonSeries,
  addSeriesMatch,
  joinSeries,
  seriesScore,
  seriesToContinue,
  type Series,
  type SeriesLength,
} from './series.ts';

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

const TI = { id: newPlayerId('Ti'), name: 'Ti', claims: [claimOn('Ti')] };

function play(all: Series[], id: string, winner: Winner, playedAt = 0): Series[] {
  const players = { a: { player: 'Ti', playerId: TI.id }, b: { player: 'Teo' } };
  return addSeriesMatch(all, {
    id,
    bestOf: 3,
    format: 'secret',
    roster: 'own',
    minutes: 1,
    players,
    playedAt,
    winner,
  });
}

it('offers the open series that was played last, and then the one before it', () => {
  const both = play(play([], 'new', 'a', 2), 'old', 'b', 1);
  const offered = (all: Series[]) => seriesToContinue(all, [TI], TI)?.id;
  expect(offered(both)).toBe('new');
  expect(offered(play(both, 'new', 'a', 3))).toBe('old');
  expect(offered(abandonSeries(both, 'new'))).toBe('old');
  expect(seriesToContinue(both, [TI], { id: newPlayerId('Teo'), name: 'Teo' })).toBeUndefined();
});

it('keeps a series for a player who is renamed', () => {
  const renamed = { ...TI, name: 'Tina' };
  expect(seriesToContinue(play([], 'one', 'a'), [renamed], renamed)?.players.a.player).toBe('Tina');
});

it('is not brought back by an older copy, once it is won or abandoned', () => {
  const older = play([], 'one', 'a');
  for (const ended of [play(older, 'one', 'a'), abandonSeries(older, 'one')]) {
    expect(joinSeries(older, ended)).toEqual(ended);
  }
});

it('joins alike in either order, and no further when repeated', () => {
  const anyFile = fc
    .array(
      fc.tuple(
        fc.constantFrom('x', 'y'),
        fc.constantFrom<Winner | 'quit'>('a', 'b', 'draw', 'quit'),
        fc.nat(3),
      ),
    )
    .map((steps) =>
      steps.reduce<Series[]>(
        (all, [id, step, time]) =>
          step === 'quit' ? abandonSeries(all, id) : play(all, id, step, time),
        [],
      ),
    );
  fc.assert(
    fc.property(anyFile, anyFile, (one, other) => {
      const joined = joinSeries(one, other);
      expect(joinSeries(other, one)).toEqual(joined);
      expect(joinSeries(joined, one)).toEqual(joined);
    }),
    seeded(),
  );
});
