import { expect, it } from 'vitest';
import { range, sum } from '../../../shared/lists.ts';
import { followHints, playUntil, samurai } from '../../../testing/survival.ts';
import { startingState } from '../state.ts';
import { CHARACTERS } from '../tables.ts';
import { solvePar } from './par.ts';

const WEAKLING = { damage: 4, health: 14, money: 0 };
const RUNS = 1500;

/** Each hint solves its stage again, and the runs meet the same positions often. */
function remembering(play) {
  const hints = new Map();
  return {
    hint(state) {
      const { health, money, weapon, armor, prizes, visit } = state;
      const key = JSON.stringify([health, money, weapon, armor, prizes, visit]);
      if (!hints.has(key)) hints.set(key, play.hint(state));
      return hints.get(key);
    },
  };
}

it.each([
  [CHARACTERS.samurai, 6.5989],
  [WEAKLING, 19.5146],
])('finds the par of %j', (character, par) => {
  expect(solvePar(character).par).toBeCloseTo(par, 4);
});

it('has no par for a character who can never fight safely', () => {
  expect(solvePar({ damage: 1, health: 2, money: 0 }).par).toBe(Infinity);
});

it.each([...Object.values(CHARACTERS), WEAKLING])(
  'leads %j to win every run, in par days within four standard errors',
  (character) => {
    const play = solvePar(character);
    const strategy = followHints(remembering(play));
    const ends = range(RUNS).map(
      (index) => playUntil(startingState(character, String(index)), strategy).state,
    );
    const mean = sum(ends.map(({ days }) => days)) / RUNS;
    const variance = sum(ends.map(({ days }) => (days - mean) ** 2)) / (RUNS - 1);
    expect(play.hint(startingState(character, '')).days).toBeCloseTo(play.par, 6);
    expect(new Set(ends.map(({ outcome }) => outcome))).toEqual(new Set(['won']));
    expect(Math.abs(mean - play.par)).toBeLessThan(4 * Math.sqrt(variance / RUNS));
  },
);

it('hints at the safe way, also from where par play would never be', () => {
  const play = solvePar(CHARACTERS.samurai);
  const late = samurai({ prizes: ['Food', 'Firewood'], health: 7, money: 500 });
  const bear = { lair: 'river', group: 1, killed: 0, monsterDamage: 7, engaged: true } as const;
  const against = (monsterHealth: number) => ({ ...late, visit: { ...bear, monsterHealth } });
  expect(play.hint(against(5))).toEqual({ action: 'strike', days: 0 });
  expect(play.hint(against(6)).action).toBe('flee');
  expect(play.hint({ ...late, weapon: 'rifle', armor: 'heavy', health: 1 })).toEqual({
    action: 'safe-house',
    days: 2,
  });
});
