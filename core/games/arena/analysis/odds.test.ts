import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { createRandom } from '../../../shared/random.ts';
import { STOCK_HEROES, stockTeam } from '../../../testing/arena.ts';
import { everyTeam } from '../../../testing/solver.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import { playMatch } from '../../../battle/match.ts';
import { winnerOf } from '../../../battle/closed-form.ts';
import { drawFromMix, teamOdds, teamScore } from './odds.ts';

const own = stockTeam('Ursa', 'Gondar', 'Trasex');
const enemy = stockTeam('Gondar', 'Ursa', 'Gyrycopter');

describe('the odds', () => {
  it('add up over all 2,592,000 matches of the stock heroes', () => {
    const all = everyTeam(STOCK_HEROES);
    const totals = { a: 0, b: 0, draw: 0 };
    for (const a of all) {
      for (const b of all) {
        const teams = { a, b };
        for (const environment of ELEMENTS) totals[winnerOf({ teams, environment, limit: 1000 })]++;
      }
    }
    expect(totals).toEqual({ a: 1_129_043, b: 1_129_043, draw: 333_914 });
  });

  it.each([1000, 2000])('count the five environments at limit %i', (limit) => {
    const winners = ELEMENTS.map(
      (environment) => playMatch({ teams: { a: own, b: enemy }, environment, limit }).winner,
    );
    const [win = 0, draw, loss = 0] = ['a', 'draw', 'b'].map(
      (winner) => winners.filter((one) => one === winner).length / 5,
    );
    expect(teamOdds(own, enemy, limit)).toEqual({ win, draw, loss });
    expect(teamScore(own, enemy, limit)).toBeCloseTo(win - loss, 12);
  });
});

describe('a mix', () => {
  it('gives each team as often as its weight says', () => {
    const random = createRandom('mix', 'test');
    const mix = [
      { team: own, weight: 0.8 },
      { team: enemy, weight: 0.2 },
    ];
    const drawn = range(10_000).filter(() => drawFromMix(mix, random) === own);
    expect(drawn.length / 10_000).toBeCloseTo(0.8, 1);
  });
});
