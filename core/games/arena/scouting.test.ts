import { expect, it } from 'vitest';
import { STOCK_HEROES, stockHero, stockTeam } from '../../testing/arena.ts';
import { ELEMENTS } from '../../battle/elements.ts';
import { playMatch } from '../../battle/match.ts';
import { pairEnd } from '../../battle/race.ts';
import { scoutHero } from './scouting.ts';

/** Side A has Sniper, Trasex and Lanaya, and side B has Troll and Naga Siren. */
const steps = ['Luna', 'Gondar', 'Sniper', 'Troll', 'Naga Siren', 'Trasex', 'Lanaya'];
const tableAfter = (count: number, limit = 1000) =>
  ({ draft: { first: 'a', steps: steps.slice(0, count) }, heroes: STOCK_HEROES, limit }) as const;

it('tells which of two teammates acts on the other', () => {
  const bondsOf = (name: string) =>
    scoutHero(stockHero(name), 'b', tableAfter(7)).bonds.map(({ mate, gives, gets }) => [
      mate.name,
      gives?.relation,
      gets?.relation,
    ]);
  expect(bondsOf('Treant Protector')).toEqual([
    ['Troll', 'teammate-counters', undefined],
    ['Naga Siren', undefined, 'teammate-feeds'],
  ]);
  expect(bondsOf('Ursa')).toEqual([
    ['Troll', undefined, undefined],
    ['Naga Siren', 'teammate-counters', undefined],
  ]);
});

it.each(['Ursa', 'Gyrycopter', 'Treant Protector'])(
  'foresees each pair of %s as the engine plays it, teammates and all',
  (name) => {
    const enemies = stockTeam('Sniper', 'Trasex', 'Lanaya');
    const { matchups } = scoutHero(stockHero(name), 'b', tableAfter(7));
    expect(matchups.map(({ enemy }) => enemy)).toEqual(enemies);
    for (const { enemy, results } of matchups) {
      const teams = {
        a: stockTeam(name, 'Troll', 'Naga Siren'),
        b: [enemy, ...enemies.filter((one) => one !== enemy)],
      };
      const played = ELEMENTS.map((environment) => {
        const end = pairEnd(playMatch({ teams, environment, limit: 1000 }), 0);
        return { environment, winner: { won: 'a', lost: 'b' }[end] ?? 'draw' };
      });
      expect(results).toEqual(played);
    }
  },
);

it('calls a pair that outlasts the clock a draw', () => {
  const [matchup] = scoutHero(stockHero('Ursa'), 'b', tableAfter(3, 10)).matchups;
  expect(matchup.results.map(({ winner }) => winner)).toEqual(ELEMENTS.map(() => 'draw'));
});

it('scouts a hero for the side that has it, or can still have it', () => {
  expect(scoutHero(stockHero('Troll'), 'a', tableAfter(5))).toMatchObject({
    side: 'b',
    bonds: [{ mate: { name: 'Naga Siren' } }],
  });
  expect(scoutHero(stockHero('Ursa'), 'a', tableAfter(6)).side).toBe('a');
  expect(scoutHero(stockHero('Ursa'), 'a', tableAfter(7)).side).toBe('b');
  expect(scoutHero(stockHero('Luna'), 'a', tableAfter(7))).toBeUndefined();
});
