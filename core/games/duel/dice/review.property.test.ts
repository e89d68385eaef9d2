import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '../../../shared/lists.ts';
import { diceSetup, playDiceFight } from '../../../testing/duel.ts';
import { seeded } from '../../../testing/properties.ts';
import { fightsOf } from './fights.ts';
import { applyAction, LEVELS, start } from './game.ts';
import { reviewFight } from './review.ts';

const KINDS = { a: 'wizard', b: 'elf' };
const anyLevels = fc.record({ a: fc.constantFrom(...LEVELS), b: fc.constantFrom(...LEVELS) });

it('splits every result exactly into the opening chance, choices and dice', () => {
  fc.assert(
    fc.property(fc.string(), anyLevels, (seed, levels) => {
      const setup = diceSetup(seed, KINDS);
      const first = playDiceFight(start(setup), levels);
      const challenge = { next: first.state.fallen[0].kind };
      const second = playDiceFight(applyAction(first.state, challenge).value.state, levels);
      const fights = fightsOf(setup, [...first.actions, challenge, ...second.actions]);
      expect(fights.map(({ latest }) => latest)).toEqual([first.state, second.state]);
      for (const fight of fights) {
        const { splits, turns, curve } = reviewFight(fight);
        expect(curve.at(-1)).toEqual({ value: fight.latest.winner === 'a' ? 1 : 0, certain: true });
        for (const side of ['a', 'b']) {
          const { opening, choices, foeChoices, dice, result } = splits[side];
          const own = turns.filter(({ position }) => position.mover === side);
          const losses = own.map(
            ({ options, played }) => played.chance.value - options[0].chance.value,
          );
          expect(result).toBe(fight.latest.winner === side ? 1 : 0);
          expect(opening + choices + foeChoices + dice).toBeCloseTo(result, 12);
          expect(choices).toBeCloseTo(sum(losses), 12);
          if (levels[side] === 'perfect')
            expect(own.filter(({ grade }) => grade !== 'Best')).toEqual([]);
        }
      }
    }),
    seeded(60),
  );
});

it('books as dice only what averages to nothing', () => {
  const luck = Array.from({ length: 600 }, (_, seed) => {
    const setup = diceSetup(String(seed), KINDS);
    const { actions } = playDiceFight(start(setup), { a: 'random', b: 'perfect' });
    return reviewFight(fightsOf(setup, actions)[0]).splits.a.dice;
  });
  expect(Math.abs(sum(luck) / luck.length)).toBeLessThan(4 * Math.sqrt(0.25 / luck.length));
});
