import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseRoster } from '../../../roster/parse.ts';
import { sum } from '../../../shared/lists.ts';
import { STOCK_HEROES } from '../../../testing/arena.ts';
import {
  bestScoreAgainst,
  closeRoster,
  everyTeam,
  hurried,
  namesOf,
  solved,
  UNHURRIED,
} from '../../../testing/solver.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import { scoreAgainstMix, teamOdds } from './odds.ts';
import { solveRoster } from './solve.ts';

describe('the stock heroes', () => {
  const { exact, mix, standings } = solved(STOCK_HEROES);

  it('are solved by the three rotations of Troll, Ursa, Luna', () => {
    expect(exact).toBe(true);
    expect(mix.map(({ team }) => namesOf(team)).sort()).toEqual([
      'Luna, Troll, Ursa',
      'Troll, Ursa, Luna',
      'Ursa, Luna, Troll',
    ]);
    for (const { weight } of mix) expect(weight).toBeCloseTo(1 / 3, 12);
  });

  it('have a second unbeatable mix, in the rotations of the opposite order', () => {
    const reversed = mix.map(({ team: [first, second, third], weight }) => ({
      team: [third, second, first] as const,
      weight,
    }));
    expect(bestScoreAgainst(reversed, STOCK_HEROES, 1000)).toBeLessThanOrEqual(1e-7);
  });

  it('have only those three viable', () => {
    expect(standings.filter(({ viable }) => viable)).toMatchObject([
      { name: 'Troll', share: 1 },
      { name: 'Ursa', share: 1 },
      { name: 'Luna', share: 1 },
    ]);
  });

  it("are each judged by their best team's score", () => {
    for (const { name, bestScore } of standings) {
      const teams = everyTeam(STOCK_HEROES).filter((team) => team.some((one) => one.name === name));
      const scores = teams.map((team) => scoreAgainstMix(team, mix, 1000));
      expect(bestScore).toBeCloseTo(Math.max(...scores), 12);
    }
  });
});

describe('Five Houses', () => {
  const roster = parseRoster(readFileSync('resources/FiveHouses.txt'));
  const heroes = roster.ok ? roster.value.heroes : [];
  const { mix, standings } = solved(heroes);

  it('has four heroes of each element', () => {
    const sizes = ELEMENTS.map((house) => heroes.filter(({ element }) => element === house).length);
    expect(sizes).toEqual([4, 4, 4, 4, 4]);
  });

  it('has a mix that no team beats', () => {
    expect(bestScoreAgainst(mix, heroes, 1000)).toBeLessThanOrEqual(1e-7);
  });

  it('has all 20 viable', () => {
    expect(standings.filter(({ viable }) => viable)).toHaveLength(20);
  });

  it('has no hero in more than a third of the mix', () => {
    expect(Math.max(...standings.map(({ share }) => share))).toBeLessThanOrEqual(1 / 3);
  });

  it('draws at most 15% of the matches of the mix against itself', () => {
    const draws = mix.flatMap((one) =>
      mix.map((other) => one.weight * other.weight * teamOdds(one.team, other.team, 1000).draw),
    );
    expect(sum(draws)).toBeLessThanOrEqual(0.15);
  });
});

describe('a roster', () => {
  it('of fewer than three is refused', () => {
    expect(solveRoster(STOCK_HEROES.slice(0, 2), 1000, UNHURRIED)).toMatchObject({
      error: { code: 'roster-too-small' },
    });
  });

  it('of 20 is solved exactly whatever the clock says, with progress that never falls', () => {
    const reports: number[] = [];
    const watch = { ...hurried(60_000), report: (fraction: number) => reports.push(fraction) };
    expect(solved(closeRoster(20, 'twenty'), 1000, watch).exact).toBe(true);
    expect(reports).toEqual(reports.toSorted((one, other) => one - other));
    expect(reports.at(-1)).toBeGreaterThan(0.5);
  });

  it('of more than 20 is solved exactly when time allows', () => {
    const heroes = closeRoster(24, 'larger');
    const { exact, mix } = solved(heroes);
    expect(exact).toBe(true);
    expect(bestScoreAgainst(mix, heroes, 1000)).toBeLessThanOrEqual(1e-7);
  });

  it('of 10,000 keeps to its strongest heroes when time runs out', () => {
    const giants = STOCK_HEROES.map((hero) => ({ ...hero, attack: hero.attack * 3 }));
    const heroes = closeRoster(9990, 'crowd').toSpliced(4321, 0, ...giants);
    const { exact, mix, standings } = solved(heroes, 1000, hurried(10_000));
    expect(exact).toBe(false);
    expect(standings).toHaveLength(20);
    expect(standings.map(({ name }) => name)).toEqual(
      expect.arrayContaining(giants.map(({ name }) => name)),
    );
    expect(bestScoreAgainst(mix, giants, 1000)).toBeLessThanOrEqual(1e-7);
  });
});
