import { describe, expect, it } from 'vitest';
import { itemAt, range, sum } from '../../../shared/lists.ts';
import { createRandom } from '../../../shared/random.ts';
import { bySide } from '../../../shared/sides.ts';
import { EXAMPLE_SETUP, STOCK_HEROES, stockTeam } from '../../../testing/arena.ts';
import { engineScore, minimax } from '../../../testing/brute-force.ts';
import {
  closeRoster,
  everyTeam,
  hurried,
  namesOf,
  solved,
  UNHURRIED,
} from '../../../testing/solver.ts';
import { ordersOf } from '../analysis/orders.ts';
import { openHeroes } from '../draft.ts';
import type { Team } from '../../../battle/hero.ts';
import type { Draft } from '../record.ts';
import { randomTeam } from '../../../battle/team.ts';
import { gradeScore } from './grades.ts';
import { gradeDraft, gradeOrder, gradePick } from './grading.ts';
import { withTeam } from './luck.ts';

describe('a grade', () => {
  it.each([
    [0.2, 0, 'Best'],
    [-1e-9, 0, 'Best'],
    [-0.005, 0.01, 'Good'],
    [-0.104, 0.1, 'Good'],
    [-0.11, 0.11, 'Inaccuracy'],
    [-0.1 - 0.2, 0.3, 'Inaccuracy'],
    [-0.6, 0.6, 'Mistake'],
    [-0.61, 0.61, 'Blunder'],
  ])('for a score of %d, where 0 is best, loses %d: %s', (score, lost, grade) => {
    expect(gradeScore(score, 0)).toMatchObject({ lost, grade });
  });
});

describe('a secret pick', () => {
  const stock = solved(STOCK_HEROES);

  it('scores what the engine gives it against the unbeatable mix', () => {
    for (const team of everyTeam(STOCK_HEROES).filter((_, index) => index % 7 === 0)) {
      const scores = stock.mix.map((one) => one.weight * engineScore(team, one.team, 1000));
      expect(gradePick(team, 1000, stock).score).toBeCloseTo(sum(scores), 9);
    }
  });

  it('is best for each order of Troll, Ursa and Luna, though some lose to others', () => {
    const orders = ordersOf(stockTeam('Troll', 'Ursa', 'Luna'));
    expect(orders.map((team) => gradePick(team, 1000, stock).grade)).toEqual(Array(6).fill('Best'));
    expect(orders.some((team) => engineScore(team, itemAt(orders, 0), 1000) < 0)).toBe(true);
  });

  it('is shown the team of the mix that is most like it', () => {
    const { grade, model } = gradePick(stockTeam('Sniper', 'Troll', 'Gondar'), 1000, stock);
    expect(grade).toBe('Blunder');
    expect(namesOf(model.team)).toBe('Luna, Troll, Ursa');
  });

  it('is approximate when the mix is', () => {
    const rough = solved(closeRoster(500, 'crowd'), 1000, hurried(20_000));
    expect(gradePick(EXAMPLE_SETUP.teams.a, 1000, rough).exact).toBe(false);
  });
});

describe('the order after a Draft', () => {
  const teams = {
    a: stockTeam('Troll', 'Ursa', 'Sniper'),
    b: stockTeam('Luna', 'Lanaya', 'Treant Protector'),
  };
  const setup = { ...EXAMPLE_SETUP, teams };

  it('gets the same grade whatever order and environment it met', () => {
    for (const enemy of ordersOf(teams.b)) {
      const met = { ...withTeam(setup, 'b', enemy), environment: 'Water' } as const;
      expect(gradeOrder(met, 'a')).toEqual(gradeOrder(setup, 'a'));
    }
  });

  it('is measured against the best of the six, and shown one that loses nothing', () => {
    const random = createRandom('orders', 'teams');
    const grades = range(20).flatMap(() => {
      const met = { ...setup, teams: bySide(() => randomTeam(STOCK_HEROES, random)) };
      const gradeOf = (team: Team) => gradeOrder(withTeam(met, 'b', team), 'b');
      const graded = ordersOf(met.teams.b).map(gradeOf);
      for (const { bestScore, model } of graded) {
        expect(bestScore).toBeCloseTo(Math.max(...graded.map(({ score }) => score)), 9);
        expect(gradeOf(model.team).grade).toBe('Best');
      }
      return graded.map(({ grade }) => grade);
    });
    expect(new Set(grades).size).toBeGreaterThan(2);
  });

  it('is best only for a sure win, where there is one', () => {
    const own = stockTeam('Gyrycopter', 'Troll', 'Ursa');
    const enemy = stockTeam('Gondar', 'Trasex', 'Treant Protector');
    const sure = ordersOf(own).map((a) =>
      ordersOf(enemy).every((b) => engineScore(a, b, 1000) === 1),
    );
    const graded = ordersOf(own).map((a) => gradeOrder({ ...setup, teams: { a, b: enemy } }, 'a'));
    expect(new Set(sure)).toEqual(new Set([true, false]));
    expect(graded.map(({ grade }) => grade === 'Best')).toEqual(sure);
  });
});

describe('a Draft', () => {
  const draftOf = (names: readonly { name: string }[]): Draft => ({
    first: 'b',
    steps: names.slice(0, 8).map(({ name }) => name),
  });

  it('has each pick graded as plain minimax would, for the side that took it', () => {
    const heroes = closeRoster(9, 'review');
    const draft = draftOf(heroes);
    const graded = gradeDraft(heroes, 1000, draft, UNHURRIED);
    expect(graded.map(({ side }) => side).join('')).toBe('babaabba');
    for (const [step, { side, name, bestName, score, bestScore }] of graded.entries()) {
      if (step < 3) continue;
      const before = { ...draft, steps: draft.steps.slice(0, step) };
      const valueOf = (taken: string): number =>
        (side === 'a' ? 1 : -1) * minimax(heroes, { ...draft, steps: [...before.steps, taken] });
      const values = openHeroes(before, heroes).map((hero) => valueOf(hero.name));
      expect(score).toBeCloseTo(valueOf(name), 8);
      expect(bestScore).toBeCloseTo(Math.max(...values), 8);
      expect(valueOf(bestName)).toBeCloseTo(bestScore, 8);
    }
  });

  it('starts from 0.176 on the stock heroes, and each step starts where the last one ended', () => {
    const graded = gradeDraft(STOCK_HEROES, 1000, draftOf(STOCK_HEROES), UNHURRIED);
    let standing = 0.176;
    for (const { side, score, bestScore, exact } of graded) {
      const sign = side === 'b' ? 1 : -1;
      expect(sign * bestScore).toBeCloseTo(standing, 6);
      expect(exact).toBe(true);
      standing = sign * score;
    }
  });

  it('among 10,000 heroes is graded approximately, with progress that only rises', () => {
    const heroes = closeRoster(10_000, 'crowd');
    const heard: number[] = [];
    const watch = { ...hurried(2000), report: (fraction: number) => heard.push(fraction) };
    const graded = gradeDraft(heroes, 1000, draftOf(heroes), watch);
    expect(graded.map(({ exact }) => exact)).toEqual(Array(8).fill(false));
    expect(heard.length).toBeGreaterThan(0);
    expect(heard).toEqual(heard.toSorted((one, other) => one - other));
  });
});
