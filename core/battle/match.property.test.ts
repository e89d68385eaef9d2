import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bySide, otherSide, SIDES } from '../shared/sides.ts';
import { anySetup } from '../testing/arena.ts';
import { seeded } from '../testing/properties.ts';
import { bySlot, SLOTS, STAT_LIMITS } from './hero.ts';
import { playMatch, settleMatch, type Match, type MatchSetup } from './match.ts';
import { matchState } from './state.ts';

function forAnyMatch(check: (match: Match) => void, setups = anySetup): void {
  fc.assert(
    fc.property(setups, (setup) => {
      check(playMatch(setup));
    }),
    seeded(),
  );
}

function harmless(setup: MatchSetup): MatchSetup {
  const armored = { attack: 100, defense: STAT_LIMITS.defense.max };
  const teams = bySide((side) => bySlot((slot) => ({ ...setup.teams[side][slot], ...armored })));
  return { ...setup, teams };
}

it('mirrors the result when the sides are swapped', () => {
  forAnyMatch(({ setup, fighters, ticks, winner }) => {
    const swapped = playMatch({ ...setup, teams: { a: setup.teams.b, b: setup.teams.a } });
    expect(swapped.fighters).toEqual({ a: fighters.b, b: fighters.a });
    expect(swapped.ticks).toBe(ticks);
    expect(swapped.winner).toBe(winner === 'draw' ? 'draw' : otherSide(winner));
  });
});

it('lands no blow after a death', () => {
  forAnyMatch(({ blows }) => {
    for (const fatal of blows.filter((blow) => blow.healthLeft === 0)) {
      expect(blows.filter(({ slot, tick }) => slot === fatal.slot && tick > fatal.tick)).toEqual(
        [],
      );
    }
  });
});

it('has no blow that heals, or takes health below 0', () => {
  forAnyMatch(({ blows, fighters }) => {
    for (const side of SIDES) {
      for (const slot of SLOTS) {
        const taken = blows.filter((blow) => blow.slot === slot && blow.side !== side);
        const health = [
          fighters[side][slot].stats.health,
          ...taken.map((blow) => blow.healthLeft),
          0,
        ];
        expect(health).toEqual(health.toSorted((one, other) => other - one));
      }
    }
  });
});

it('ends by the limit, with the time run out or every pair decided', () => {
  forAnyMatch(({ setup, ticks, timedOut, pairs, blows }) => {
    expect(ticks).toBeLessThanOrEqual(setup.limit);
    expect(blows.at(-1)?.tick).toBeLessThanOrEqual(ticks);
    expect(pairs.filter((pair) => pair.fallen.length > 0).length === SLOTS.length).toBe(!timedOut);
  });
});

it('ends in a draw at the limit where nobody can be hurt', () => {
  forAnyMatch(({ setup, ticks, survivors, winner }) => {
    expect([ticks, survivors, winner]).toEqual([setup.limit, { a: 3, b: 3 }, 'draw']);
  }, anySetup.map(harmless));
});

it('reaches the result when its state is read at the end', () => {
  forAnyMatch((match) => {
    const slot = match.pairs.at(-1)?.slot ?? 0;
    const { fighters, standing } = matchState(match, {
      slot,
      landed: match.blows.length,
      over: true,
    });
    expect(standing).toEqual(match.survivors);
    expect(bySide((side) => fighters[side].map(({ health }) => health))).toEqual(
      bySide((side) => match.fighters[side].map(({ healthLeft }) => healthLeft)),
    );
  });
});

it('ends the same when nothing is recorded', () => {
  forAnyMatch(({ setup, ticks, timedOut, survivors, winner }) => {
    expect(settleMatch(setup)).toEqual({ ticks, timedOut, survivors, winner });
  });
});
