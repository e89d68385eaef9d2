import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bySide, otherSide, SIDES } from '../shared/sides.ts';
import { anySetup, stockHero } from '../testing/arena.ts';
import { seeded } from '../testing/properties.ts';
import { bySlot } from './hero.ts';
import { playMatch } from './match.ts';
import { paceOf, pairEnd, raceAlone } from './race.ts';

test('a race ends as the first pair does where no teammate has an effect', () => {
  fc.assert(
    fc.property(anySetup, ({ teams, environment, limit }) => {
      const heroes = bySide((side) => teams[side][0]);
      const alike = bySide((side) => bySlot(() => heroes[side]));
      const match = playMatch({ teams: alike, environment, limit });
      const { end, margin, fighters } = raceAlone(heroes, environment, limit);
      expect(end).toBe(pairEnd(match, 0));
      expect(Math.sign(margin)).toBe({ won: 1, lost: -1 }[end] ?? 0);
      expect(Math.abs(margin)).toBeLessThanOrEqual(100);
      for (const side of SIDES) {
        expect(fighters[side].healthLeft).toBe(match.fighters[side][0].healthLeft);
      }
    }),
    seeded(),
  );
});

test('a pace tells the blows and ticks in which the engine fells a hero', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const { pairs, fighters, blows } = playMatch(setup);
      for (const { slot, opened, closed, fallen } of pairs) {
        for (const side of fallen.map(otherSide)) {
          const pace = paceOf(fighters[side][slot], fighters[otherSide(side)][slot]);
          const struck = blows.filter((blow) => blow.slot === slot && blow.side === side);
          expect([pace.blows, pace.damage]).toEqual([struck.length, struck[0].damage]);
          expect(pace.ticks).toBeCloseTo(closed - opened, 8);
        }
      }
    }),
    seeded(),
  );
});

test('Troll keeps 73% of its health against Sniper in Earth', () => {
  const race = raceAlone({ a: stockHero('Troll'), b: stockHero('Sniper') }, 'Earth', 1000);
  // Ten blows of 46 take 135 ticks, in which Sniper lands five of 33.5.
  expect(race.fighters.a.healthLeft).toBe(452.5);
  expect(race.margin).toBe(73);
});
