import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { anyElement, anyLimit, anySetup, anyTeam } from '../../../testing/arena.ts';
import { seeded } from '../../../testing/properties.ts';
import { bySlot, STAT_LIMITS, type Hero, type Stat, type Team } from '../../../battle/hero.ts';
import { playMatch, type MatchSetup } from '../../../battle/match.ts';
import { winnerOf } from '../../../battle/closed-form.ts';
import { teamScore } from './odds.ts';
import { PairTable, POINTS_PER_SCORE } from './pair-table.ts';

function teamOf(values: (stat: Stat) => number[]): fc.Arbitrary<Team> {
  const anyHero: fc.Arbitrary<Hero> = fc.record({
    name: fc.constant('Hero'),
    element: anyElement,
    health: fc.constantFrom(...values('health')),
    attack: fc.constantFrom(...values('attack')),
    defense: fc.constantFrom(...values('defense')),
    speed: fc.constantFrom(...values('speed')),
  });
  return fc.tuple(anyHero, anyHero, anyHero);
}

function setupOf(team: fc.Arbitrary<Team>): fc.Arbitrary<MatchSetup> {
  const teams = fc.record({ a: team, b: team });
  return fc.record({ teams, environment: anyElement, limit: anyLimit });
}

const extremeTeam = teamOf((stat) => {
  const { min, max } = STAT_LIMITS[stat];
  return [min, min + 0.01, max - 0.01, max];
});

// Kills that take a whole number of blows, at the same instant or exactly at the limit.
const ROUND = { health: [100, 200, 700], attack: [50, 100], defense: [0], speed: [100, 250, 500] };
const roundTeam = teamOf((stat) => ROUND[stat]);

describe('the closed form', () => {
  it.each([
    ['any heroes', anySetup],
    ['the stat limits', setupOf(extremeTeam)],
    ['ties and blows at the limit', setupOf(roundTeam)],
  ])('names the same winner as the engine with %s', (_, setups) => {
    fc.assert(
      fc.property(setups, (setup) => {
        expect(winnerOf(setup)).toBe(playMatch(setup).winner);
      }),
      seeded(2000),
    );
  });

  it('gives the same score from a pair table', () => {
    const team = fc.oneof(anyTeam, extremeTeam, roundTeam);
    fc.assert(
      fc.property(team, team, anyLimit, (own, enemy, limit) => {
        const table = new PairTable([...own, ...enemy], limit);
        const teams = table.pack(range(2).map((side) => bySlot((slot) => side * 3 + slot)));
        const points = new Int8Array(2);
        table.play(teams, teams, 1, points);
        expect([...points]).toEqual([teamScore(own, enemy, limit) * POINTS_PER_SCORE, 0]);
      }),
      seeded(2000),
    );
  });
});
