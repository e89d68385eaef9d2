import { expect, it } from 'vitest';
import type { Hero } from '../../core/battle/hero.ts';
import { itemAt } from '../../core/shared/lists.ts';
import { STOCK_HEROES } from '../../core/testing/arena.ts';
import { solved, UNHURRIED } from '../../core/testing/solver.ts';
import { solveOrRecall } from './recall.ts';

const first = solveOrRecall({ heroes: STOCK_HEROES, limit: 1000 }, new Map(), UNHURRIED);
const known = new Map([[first.key, first.solution]]);

it('recalls the solution of a roster with the same content', () => {
  const heroes = STOCK_HEROES.map((hero) => ({ ...hero }));
  expect(solveOrRecall({ heroes, limit: 1000 }, known, UNHURRIED).solution).toBe(first.solution);
});

it.each<[Partial<Hero>, number]>([
  [{}, 2000],
  [{ name: 'Archer' }, 1000],
  [{ element: 'Water' }, 1000],
  [{ health: 454.01 }, 1000],
])('solves anew with the change %j at limit %i', (change, limit) => {
  const heroes = STOCK_HEROES.with(0, { ...itemAt(STOCK_HEROES, 0), ...change });
  const { key, solution } = solveOrRecall({ heroes, limit }, known, UNHURRIED);
  expect(key).not.toBe(first.key);
  expect(solution).toEqual(solved(heroes, limit));
});
