import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../shared/lists.ts';
import { followHints, playUntil, samurai } from '../../../testing/survival.ts';
import { worldOfBreeds, winShare } from '../../../testing/winter.ts';
import { CHARACTERS } from '../tables.ts';
import { CLASSIC_WORLD } from '../world.ts';
import { reviewRun } from './review.ts';
import { simpleChance, simpleStep } from './simple-player.ts';
import { WinterSolver } from './solver.ts';

const classic = new WinterSolver(CHARACTERS.samurai, CLASSIC_WORLD);
const within = (lastDay: number, seed = 'EXAMPLE') =>
  samurai({ seed, world: { ...CLASSIC_WORLD, lastDay } });

it.each([
  [2, 0],
  [4, 0.156829],
  [5, 0.381944],
  [6, 0.604906],
  [7, 0.787789],
])('gives the Samurai of the classic world %i days, and the chance %f', (days, chance) => {
  expect(classic.chanceWithin(days)).toBeCloseTo(chance, 6);
  expect(classic.chanceIn(within(days))).toBeCloseTo(chance, 6);
});

it('has a simple player who wins 39% of classic runs within 6 days, and 50% within 7', () => {
  expect([6, 7].map((days) => Math.round(100 * simpleChance(within(days))))).toEqual([39, 50]);
});

// Between them, these worlds have every trait.
describe.each([0, 1, 2, 3, 4])('the world of each lair’s breed %i', (breed) => {
  const RUNS = 300;
  const start = samurai({ world: { ...worldOfBreeds(breed), lastDay: 4 } });
  const solver = new WinterSolver(start.character, start.world);

  it.each([
    ['best play', followHints(solver), solver.chanceWithin(4)],
    ['the simple player', simpleStep, simpleChance(start)],
  ])('is won by %s as often as solved, within four standard errors', (_, strategy, chance) => {
    expect(chance).toBeLessThan(1);
    const error = Math.sqrt((chance * (1 - chance)) / RUNS);
    expect(Math.abs(winShare(start, strategy, RUNS) - chance)).toBeLessThanOrEqual(4 * error);
  });
});

describe('a review', () => {
  const reviews = (strategy) =>
    range(12).map((index) => {
      const start = within(5, `REVIEW-${index}`);
      const { state, actions } = playUntil(start, strategy);
      return { won: state.outcome === 'won', ...reviewRun(classic, start, actions) };
    });

  it('splits each result exactly into the start, the choices and the luck', () => {
    const all = reviews(simpleStep);
    for (const { won, start, cost, luck } of all) expect(start - cost + luck).toBeCloseTo(+won, 9);
    expect(sum(all.map(({ cost }) => cost))).toBeGreaterThan(0);
  });

  it('finds no flaw in best play, also where it lost', () => {
    const all = reviews(followHints(classic));
    expect(new Set(all.map(({ won }) => won))).toEqual(new Set([true, false]));
    expect(all.filter(({ flawless }) => !flawless)).toEqual([]);
  });

  it('grades a wasted day and giving up by the chance that each lost', () => {
    const { choices } = reviewRun(classic, within(5), ['safe-house', 'abandon']);
    expect(choices).toMatchObject([
      { action: 'safe-house', lost: 0.2251, grade: 'Blunder' },
      { action: 'abandon', lost: 0.1568, after: 0 },
    ]);
  });

  it('grades running on as the same blows struck one by one', () => {
    const byHand = playUntil(within(6), simpleStep, ({ money }) => money > 15).actions;
    expect(reviewRun(classic, within(6), ['cave', 'run-on'])).toEqual(
      reviewRun(classic, within(6), byHand),
    );
  });
});
