import { describe, expect, it } from 'vitest';
import { EXAMPLE_SETUP, stockTeam } from '../testing/arena.ts';
import { bySlot, type Hero } from './hero.ts';
import { playMatch, type Match, type MatchSetup } from './match.ts';

const PLAIN: Hero = { name: '', element: 'Wood', health: 30, attack: 10, defense: 0, speed: 10 };

/** Three alike on each side; among Wood alone no factor applies. */
function playAlike(a: Partial<Hero>, b: Partial<Hero>, limit = 1000): Match {
  const team = (changes: Partial<Hero>): MatchSetup['teams']['a'] =>
    bySlot((slot) => ({ ...PLAIN, ...changes, name: `Hero ${slot}` }));
  return playMatch({ teams: { a: team(a), b: team(b) }, environment: 'Wood', limit });
}

function healthLeft({ fighters }: Match): number[] {
  return [...fighters.a, ...fighters.b].map((fighter) => fighter.healthLeft);
}

describe('check values', () => {
  const slow = {
    a: stockTeam('Ursa', 'Gondar', 'Trasex'),
    b: stockTeam('Gondar', 'Ursa', 'Gyrycopter'),
  };
  const mirrored = stockTeam('Sniper', 'Troll', 'Luna');

  it.each<[MatchSetup, string, number, number[]]>([
    [EXAMPLE_SETUP, 'a', 745.95, [389.5, 0, 330, 0, 96, 0]],
    [
      { teams: slow, environment: 'Wood', limit: 1000 },
      'draw',
      1000,
      [169.39, 0, 313.5425, 0, 169.39, 308.67],
    ],
    [
      { teams: slow, environment: 'Wood', limit: 2000 },
      'a',
      1229,
      [169.39, 0, 1.5425, 0, 169.39, 0],
    ],
    [
      { teams: { a: mirrored, b: mirrored }, environment: 'Metal', limit: 1000 },
      'draw',
      839.6,
      [0, 0, 0, 0, 0, 0],
    ],
  ])('match %#', (setup, winner, ticks, left) => {
    const match = playMatch(setup);
    expect([match.winner, match.ticks, healthLeft(match)]).toEqual([winner, ticks, left]);
  });

  it('Sniper’s blow takes Troll from 620 to 586.5', () => {
    const teams = { a: mirrored, b: stockTeam('Troll', 'Ursa', 'Gondar') };
    const { blows } = playMatch({ teams, environment: 'Earth', limit: 1000 });
    expect(blows[0]).toEqual({ tick: 0, slot: 0, side: 'a', damage: 33.5, healthLeft: 586.5 });
  });

  it('Wood fights Earth with attack 33, against defense 1', () => {
    const earth = { element: 'Earth', attack: 35, defense: 2 } as const;
    const { fighters } = playAlike({ attack: 30, defense: 3 }, earth);
    expect(fighters.a[0].stats).toMatchObject({ attack: 33, defense: 3 });
    expect(fighters.b[0].stats).toMatchObject({ attack: 35, defense: 1 });
  });
});

describe('a match', () => {
  it('has both strike as the pair opens, then each every `speed` ticks', () => {
    const blows = playAlike({}, { speed: 15 }).blows.filter((blow) => blow.slot === 0);
    expect(blows.map(({ side, tick }) => `${side}${tick}`).join(' ')).toBe('a0 b0 a10 b15 a20');
  });

  it('opens each pair as the one before closes, and rests its survivor', () => {
    const match = playAlike({}, { speed: 15 });
    expect(match.pairs.map(({ opened, closed }) => [opened, closed])).toEqual([
      [0, 20],
      [20, 40],
      [40, 60],
    ]);
    expect(healthLeft(match)).toEqual([10, 10, 10, 0, 0, 0]);
  });

  it('lands both blows of one instant, so that both can die', () => {
    expect(playAlike({}, {}).pairs[0]?.fallen).toEqual(['a', 'b']);
  });

  it('stops health at 0', () => {
    expect(playAlike({ attack: 500 }, {}).blows[0]).toMatchObject({ damage: 500, healthLeft: 0 });
  });

  it('runs out the clock when neither can hurt the other', () => {
    const match = playAlike({ defense: 99 }, { defense: 10 });
    expect(match).toMatchObject({ ticks: 1000, timedOut: true, winner: 'draw' });
    expect(match.blows.map((blow) => blow.damage)).toEqual(Array(202).fill(0));
  });

  it('lands a blow due at the limit, and the next pair’s opening blows', () => {
    const match = playAlike({ speed: 500 }, { attack: 1, speed: 600 });
    expect(healthLeft(match)).toEqual([28, 29, 30, 0, 20, 30]);
    expect(match).toMatchObject({ ticks: 1000, survivors: { a: 3, b: 2 }, winner: 'a' });
  });

  it('ends at the limit when the next blow is due after it', () => {
    const match = playAlike({ speed: 500.01 }, { attack: 1, speed: 600 });
    expect(healthLeft(match)).toEqual([28, 30, 30, 10, 30, 30]);
    expect(match).toMatchObject({ ticks: 1000, timedOut: true, winner: 'draw' });
  });

  it('keeps a factor after the teammate who gave it has died', () => {
    const teams = { ...EXAMPLE_SETUP.teams, b: stockTeam('Sniper', 'Troll', 'Ursa') };
    const fed = playMatch({ ...EXAMPLE_SETUP, teams, environment: 'Earth' }).fighters.b;
    expect([fed[0].healthLeft, fed[1].stats.health]).toEqual([0, 713]);
  });
});
