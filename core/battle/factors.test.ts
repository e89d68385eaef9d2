import { describe, expect, it } from 'vitest';
import type { Element } from './elements.ts';
import {
  applyFactors,
  environmentFactors,
  isHelpful,
  opponentFactors,
  teammateFactors,
  type Factor,
} from './factors.ts';
import { byStat, type Hero, type Stats } from './hero.ts';
import { fromUnits, toUnits } from './units.ts';

const BASE = { health: 700, attack: 30, defense: 3, speed: 20 };
const oak: Hero = { name: 'Oak', element: 'Wood', ...BASE };

function amongMates(...elements: Element[]): Factor[] {
  return teammateFactors(oak, [
    oak,
    ...elements.map((element) => ({ ...oak, name: 'Mate', element })),
  ]);
}

describe('a Wood hero', () => {
  it.each<[string, Factor[], Partial<Stats>]>([
    ['fed by a teammate', amongMates('Water'), { health: 805 }],
    ['fed by two', amongMates('Water', 'Water'), { health: 925.75 }],
    ['countered by a teammate', amongMates('Metal'), { speed: 22 }],
    ['countered by two', amongMates('Metal', 'Metal'), { speed: 24.2 }],
    ['that feeds and counters its teammates', amongMates('Fire', 'Earth'), {}],
    ['beside its own kind', amongMates('Wood'), {}],
    ['fed by the environment', environmentFactors(oak, 'Water'), { health: 735, speed: 18 }],
    ['countered by the environment', environmentFactors(oak, 'Metal'), { health: 679 }],
    ['that feeds the environment', environmentFactors(oak, 'Fire'), {}],
    ['that counters the environment', environmentFactors(oak, 'Earth'), {}],
    ['in its own environment', environmentFactors(oak, 'Wood'), {}],
    ['that counters its opponent', opponentFactors(oak, 'Earth'), { attack: 33 }],
    ['countered by its opponent', opponentFactors(oak, 'Metal'), { defense: 1.5 }],
    ['fed by its opponent', opponentFactors(oak, 'Water'), {}],
    [
      'under several factors, which multiply',
      [...amongMates('Water', 'Metal'), ...environmentFactors(oak, 'Water')],
      { health: 845.25, speed: 19.8 },
    ],
  ])('%s', (_, factors, changed) => {
    const units = applyFactors(oak, factors);
    expect(byStat((stat) => fromUnits(units[stat]))).toEqual({ ...BASE, ...changed });
  });
});

it('names the reason for each factor, and whether it helps', () => {
  const factors = [...amongMates('Metal'), ...environmentFactors(oak, 'Water')];
  expect(factors.map((factor) => [factor.reason, factor.stat, isHelpful(factor)])).toEqual([
    ['Mate counters it', 'speed', false],
    ['Water environment feeds it', 'health', true],
    ['Water environment feeds it', 'speed', true],
  ]);
});

it('holds the smallest values in whole units', () => {
  const factors = [...amongMates('Water', 'Water'), ...environmentFactors(oak, 'Water')];
  expect(toUnits(0.07)).toBe(7_000_000);
  expect(applyFactors({ ...oak, health: 0.01 }, factors).health).toBe(1_388_625);
});
