import { describe, expect, it } from 'vitest';
import { STOCK_HEROES, stockTeam } from '../../../testing/arena.ts';
import { bestScoreAgainst, closeRoster, everyTeam } from '../../../testing/solver.ts';
import { bestAnswers } from './answers.ts';
import { evenMix, scoreAgainstMix } from './odds.ts';

const enemies = evenMix([stockTeam('Troll', 'Ursa', 'Luna'), stockTeam('Luna', 'Lanaya', 'Troll')]);

describe('the best answers', () => {
  it('rank every team by its score, also against heroes from another roster', () => {
    const heroes = closeRoster(7, 'answers');
    const { exact, teams } = bestAnswers(heroes, 2000, enemies, Infinity);
    const scores = teams.map(({ score }) => score);
    expect(exact).toBe(true);
    expect(teams).toHaveLength(7 * 6 * 5);
    expect(scores).toEqual(scores.toSorted((one, other) => other - one));
    for (const { team, score } of teams) {
      expect(score).toBeCloseTo(scoreAgainstMix(team, enemies, 2000), 12);
    }
  });

  it('can be cut to the first few', () => {
    const { teams } = bestAnswers(STOCK_HEROES, 1000, enemies, 3);
    expect(teams).toHaveLength(3);
    expect(teams[0]?.score).toBeCloseTo(bestScoreAgainst(enemies, STOCK_HEROES, 1000), 12);
  });

  it('win every time against a stock team that is known', () => {
    const scores = everyTeam(STOCK_HEROES).map(
      (team) => bestAnswers(STOCK_HEROES, 1000, evenMix([team]), 1).teams[0]?.score,
    );
    expect(new Set(scores)).toEqual(new Set([1]));
  });

  it('say when they kept to the strongest heroes', () => {
    expect(bestAnswers(closeRoster(500, 'many'), 1000, enemies, 1).exact).toBe(false);
  });
});
