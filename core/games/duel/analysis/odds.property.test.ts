import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemAt, range, sum } from '../../../shared/lists.ts';
import { otherSide, type Side, type Sides } from '../../../shared/sides.ts';
import { anyDuel } from '../../../testing/duel.ts';
import { seeded } from '../../../testing/properties.ts';
import type { Fight } from '../game.ts';
import { fightsOf } from '../run.ts';
import { duelOdds, oddsCurve } from './odds.ts';

interface Outlook {
  readonly value: number;
  readonly aCanWin: boolean;
  readonly bCanWin: boolean;
}

function mix(branches: (readonly [number, Outlook])[]): Outlook {
  return {
    value: sum(branches.map(([chance, { value }]) => chance * value)),
    aCanWin: branches.some(([, { aCanWin }]) => aCanWin),
    bCanWin: branches.some(([, { bCanWin }]) => bCanWin),
  };
}

/** The rules written out a second time, as a walk over every blow that can fall. */
function bruteForce({
  fighters,
  settings,
}: Fight): (left: Sides<number>, mover: Side, second: boolean) => Outlook {
  const bases = settings.rolled
    ? range(settings.strength).map((face) => face + 1)
    : [settings.strength];
  const known = new Map<string, Outlook>();
  return function walk(left, mover, second): Outlook {
    if (left.a <= 0 || left.b <= 0) {
      return { value: Number(left.a > 0), aCanWin: left.a > 0, bCanWin: left.b > 0 };
    }
    const key = [left.a, left.b, mover, second].join();
    const target = otherSide(mover);
    const after = (damage: number, next = target, again = false): Outlook =>
      walk({ ...left, [target]: left[target] - damage }, next, again);
    const attacks = {
      wizard: (base: number) =>
        mix([
          [0.5, after(base, mover)],
          [0.5, after(base)],
        ]),
      'wizard+wand': (base: number) =>
        mix([
          [0.9, after(base, mover)],
          [0.1, after(base)],
        ]),
      elf: (base: number) => (second ? after(base) : after(base, mover, true)),
      dwarf: (base: number) =>
        mix([
          [0.1, after(base * 2)],
          [0.9, after(base)],
        ]),
      demon: (base: number) =>
        mix([
          [0.05, after(base + 50)],
          [0.95, after(base)],
        ]),
    };
    const outlook =
      known.get(key) ??
      mix(bases.map((base) => [1 / bases.length, attacks[fighters[mover].kind](base)]));
    known.set(key, outlook);
    return outlook;
  };
}

test('the odds, and whether they are certain, equal brute force before and after every blow', () => {
  fc.assert(
    fc.property(anyDuel(60), (record) => {
      const fight = itemAt(fightsOf(record), record.actions.length - 1);
      const { events, fighters, settings } = fight;
      const walk = bruteForce(fight);
      const start = itemAt(events, 0).hitPoints;
      const expected = [
        mix([
          [0.5, walk(start, 'a', false)],
          [0.5, walk(start, 'b', false)],
        ]),
        ...events.map(({ hitPoints }, index) => {
          const next = events.slice(index + 1).find((event) => event.type === 'blow');
          return walk(hitPoints, next?.side ?? 'a', next?.special === 'second');
        }),
      ];
      const curve = oddsCurve(fight);
      expect(curve).toEqual(
        expected.map(({ value, aCanWin, bCanWin }) => ({
          value: expect.closeTo(value, 12) as number,
          certain: aCanWin !== bCanWin,
        })),
      );
      expect(duelOdds(fighters.a.kind, fighters.b.kind, settings, start.a)).toEqual(curve[0]);
    }),
    seeded(100),
  );
});
