import { describe, expect, it } from 'vitest';
import { range, sum } from '../../shared/lists.ts';
import { createRandom } from '../../shared/random.ts';
import { pickUp, purchase, spoilsOf, type Belongings } from './belongings.ts';
import { drawDrop } from './draws.ts';
import { CHARACTERS, GEAR, LAIRS, type Drop } from './tables.ts';
import { CLASSIC_WORLD } from './world.ts';

const EMPTY: Belongings = { weapon: null, armor: null, money: 0 };

describe('the tables', () => {
  it.each([
    ['samurai', 5, 21, 15],
    ['archer', 7, 18, 20],
    ['paladin', 8, 24, 5],
  ] as const)('have the %s', (character, damage, health, money) => {
    expect(CHARACTERS[character]).toMatchObject({ damage, health, money });
  });

  it.each([
    ['cave', 3, [3], 10, 4, 'Food'],
    ['forest', 3, [4], 14, 7, 'Firewood'],
    ['river', 3, [7], 20, 12, 'Water'],
    ['mine', 5, [3, 4, 5, 6], 12, 'loot', null],
  ] as const)('have the %s', (lair, largestGroup, damages, health, reward, prize) => {
    expect(LAIRS[lair]).toMatchObject({ largestGroup, damages, health, reward, prize });
  });

  it.each([
    ['gun', 2, 25],
    ['sword', 3, 35],
    ['rifle', 7, 45],
    ['light', 1, 15],
    ['medium', 3, 25],
    ['heavy', 5, 40],
  ] as const)('have the %s gear', (gear, bonus, price) => {
    expect(GEAR[gear]).toMatchObject({ bonus, price });
  });
});

describe('the store', () => {
  it('takes the price and replaces what is held, with nothing paid back', () => {
    expect(purchase({ ...EMPTY, weapon: 'gun', money: 45 }, 'rifle')).toEqual({
      ok: true,
      value: { weapon: 'rifle', armor: null, money: 0 },
    });
  });

  it.each([
    [{ money: 24 }, 'gun', 'You need 1 more coin.'],
    [{ money: 99, weapon: 'sword' }, 'sword', 'You already hold this.'],
    [{ money: 99, armor: 'medium' }, 'light', 'Weaker than your Medium armor.'],
  ] as const)('refuses %j the %s', (held, gear, message) => {
    expect(purchase({ ...EMPTY, ...held }, gear)).toMatchObject({ error: { message } });
  });
});

describe('loot', () => {
  it.each([
    [null, 'gun', 'gun'],
    ['gun', 'sword', 'sword'],
    ['rifle', 'sword', 'rifle'],
    ['rifle', 'light', 'rifle'],
  ] as const)('to the weapon %s, a dropped %s leaves %s', (weapon, gear, after) => {
    expect(pickUp({ ...EMPTY, weapon }, { kind: 'gear', gear }).weapon).toBe(after);
  });

  const DRAWS = 40_000;
  const draws = range(DRAWS).map((index) =>
    drawDrop(createRandom(String(index), 'drop'), CLASSIC_WORLD.drops),
  );

  function isSame(one: Drop, other: Drop): boolean {
    return JSON.stringify(one) === JSON.stringify(other);
  }

  it.each<[Drop, number]>([
    [{ kind: 'gear', gear: 'rifle' }, 0.03],
    [{ kind: 'gear', gear: 'sword' }, 0.045],
    [{ kind: 'gear', gear: 'gun' }, 0.075],
    [{ kind: 'gear', gear: 'heavy' }, 0.03],
    [{ kind: 'gear', gear: 'medium' }, 0.045],
    [{ kind: 'gear', gear: 'light' }, 0.075],
    [{ kind: 'money', coins: 10 }, 0.05],
    [{ kind: 'money', coins: 5 }, 0.075],
    [{ kind: 'money', coins: 1 }, 0.125],
    [{ kind: 'nothing' }, 0.45],
  ])('is %j with chance %f, and drawn so within four standard errors', (drop, chance) => {
    const spoil = spoilsOf(CLASSIC_WORLD, 'mine').find((one) => isSame(one.drop, drop));
    const share = sum(draws.map((drawn) => Number(isSame(drawn, drop)))) / DRAWS;
    expect(spoil?.chance).toBeCloseTo(chance, 12);
    expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / DRAWS));
  });
});
