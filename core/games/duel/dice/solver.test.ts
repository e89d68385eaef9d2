import { expect, it } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { formatChance } from '../../../shared/numbers.ts';
import { diceSetup, diceWinShare } from '../../../testing/duel.ts';
import { actionsIn, applyAction, start } from './game.ts';
import { DiceSolution, diceOdds, solutionOf } from './solver.ts';

it.each([
  ['wizard+wand', 'elf', 0.541575],
  ['elf', 'dwarf', 0.524835],
  ['dwarf', 'demon', 0.457814],
])('%s beats %s with a chance of %d, as in seeded play of the game', (a, b, chance) => {
  const fights = 1500;
  expect(solutionOf({ a, b }).beforeCoin({ a: 20, b: 20 }).value).toBeCloseTo(chance, 6);
  const share = diceWinShare({ a, b }, { a: 'perfect', b: 'perfect' }, fights);
  expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt(0.25 / fights));
});

const ALL_ROLLS = range(216).map((n) => [1, 6, 36].map((unit) => (Math.floor(n / unit) % 6) + 1));

/** The mover's chance before its roll, by trying every roll and placing in the game itself. */
function bruteForce(state, stunPercents, known = new Map()) {
  const { mover, gauges } = state;
  const foe = mover === 'a' ? 'b' : 'a';
  const key = JSON.stringify([mover, gauges[foe], { ...gauges[mover], guard: 0 }]);
  const worth = (rolled, placing) => {
    const { state: after, events } = applyAction(rolled, placing).value;
    if (after.winner !== null) return 1;
    const stun = events[0].fires ? stunPercents[mover] / 100 : 0;
    const next = (side) => bruteForce({ ...after, mover: side }, stunPercents, known);
    return (stun && stun * next(mover)) + (1 - stun) * (1 - next(foe));
  };
  if (!known.has(key)) {
    const bests = new Map();
    let total = 0;
    for (const roll of ALL_ROLLS) {
      const [rolled, sorted] = [{ ...state, roll }, roll.toSorted().join()];
      if (!bests.has(sorted)) {
        bests.set(sorted, Math.max(...actionsIn(rolled).map((one) => worth(rolled, one))));
      }
      total += bests.get(sorted);
    }
    known.set(key, total / ALL_ROLLS.length);
  }
  return known.get(key);
}

it.each([
  ['wizard', 'elf', { a: 50, b: 0 }],
  ['wizard', 'wizard', { a: 50, b: 50 }],
])('agrees with trying every roll in the game: %s against %s', (a, b, stunPercents) => {
  const gauges = {
    a: { hitPoints: 2, guard: 0, focus: 1 },
    b: { hitPoints: 3, guard: 5, focus: 3 },
  };
  const state = { ...start(diceSetup('x', { a, b })), mover: 'a', gauges };
  expect(new DiceSolution({ a, b }, 3).beforeRoll(state, 'a').value).toBeCloseTo(
    bruteForce(state, stunPercents),
    12,
  );
});

it('gives the two sides chances that add up to 1', () => {
  expect(diceOdds('wizard', 'demon', 7).value + diceOdds('demon', 'wizard', 7).value).toBeCloseTo(
    1,
    12,
  );
  expect(diceOdds('wizard', 'wizard', 7).value).toBeCloseTo(0.5, 12);
});

it('calls a chance certain only when no roll can change it', () => {
  const kinds = { a: 'dwarf', b: 'dwarf' };
  const solution = new DiceSolution(kinds, 30);
  const chanceAt = (hitPoints) => {
    const gauges = {
      a: { hitPoints: 30, guard: 0, focus: 0 },
      b: { hitPoints, guard: 6, focus: 0 },
    };
    return formatChance(solution.beforeRoll({ kinds, gauges, mover: 'a' }, 'b'));
  };
  expect([2, 6].map(chanceAt)).toEqual(['0%', '<0.01%']);
});

it.each([0, 31, 2.5, NaN])('refuses %d hit points', (hitPoints) => {
  expect(() => diceOdds('elf', 'elf', hitPoints)).toThrow('from 1 to 30');
});
