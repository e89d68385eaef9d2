import { describe, expect, it } from 'vitest';
import { STOCK_HEROES, stockTeam } from '../../../testing/arena.ts';
import { minimax } from '../../../testing/brute-force.ts';
import { bestScoreAgainst, closeRoster, hurried, UNHURRIED } from '../../../testing/solver.ts';
import { itemAt } from '../../../shared/lists.ts';
import { nextTurn } from '../draft.ts';
import type { Hero } from '../../../battle/hero.ts';
import type { Draft } from '../record.ts';
import { searchDraft } from './draft-search.ts';
import { solveOrders } from './orders.ts';

const START: Draft = { first: 'a', steps: [] };

describe('the Draft search', () => {
  it('finds the stock Draft worth 0.176 to the first side, whatever the clock says', () => {
    const { exact, options } = searchDraft(STOCK_HEROES, 1000, START, hurried(60_000));
    expect(exact).toBe(true);
    expect(options).toHaveLength(10);
    expect(options[0]?.value).toBeCloseTo(0.176, 6);
  });

  it.each([
    { first: 'a', steps: ['Hero 2', 'Hero 5', 'Hero 1'] },
    { first: 'b', steps: ['Hero 9', 'Hero 1', 'Hero 3', 'Hero 4', 'Hero 7'] },
    { first: 'a', steps: ['Hero 1', 'Hero 2', 'Hero 3', 'Hero 4', 'Hero 5', 'Hero 6', 'Hero 7'] },
  ] as const)('values each step after $steps as minimax does', (draft) => {
    const heroes = closeRoster(9, 'draft');
    const { options } = searchDraft(heroes, 1000, draft, UNHURRIED);
    const sign = nextTurn(draft)?.side === 'a' ? 1 : -1;
    expect(options).toHaveLength(9 - draft.steps.length);
    for (const { name, value } of options) {
      const after = { ...draft, steps: [...draft.steps, name] };
      expect(value).toBeCloseTo(sign * minimax(heroes, after), 8);
    }
  });

  it('keeps to the strongest heroes, and one asked for, when time runs out', () => {
    const weakling: Hero = { ...itemAt(STOCK_HEROES, 0), name: 'Weakling', health: 1 };
    const heroes = [...closeRoster(9999, 'crowd'), weakling];
    const { exact, options } = searchDraft(heroes, 1000, START, hurried(2000), 'Weakling');
    expect(exact).toBe(false);
    expect(options.map(({ name }) => name)).toContain('Weakling');
  });

  it('has no options once the Draft is over', () => {
    const steps = STOCK_HEROES.slice(0, 8).map(({ name }) => name);
    expect(searchDraft(STOCK_HEROES, 1000, { first: 'a', steps }, UNHURRIED).options).toEqual([]);
  });
});

describe('the secret orders', () => {
  it('are mixed so that neither side gains by changing its own', () => {
    const own = stockTeam('Troll', 'Ursa', 'Sniper');
    const enemy = stockTeam('Luna', 'Lanaya', 'Treant Protector');
    const game = solveOrders(own, enemy, 1000);
    expect(bestScoreAgainst(game.enemy, own, 1000)).toBeCloseTo(game.value, 9);
    expect(bestScoreAgainst(game.own, enemy, 1000)).toBeCloseTo(-game.value, 9);
  });
});
