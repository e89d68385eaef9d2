import { describe, expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { formatChance } from '../../../shared/numbers.ts';
import { DuelGame } from '../game.ts';
import { KINDS } from '../rules.ts';
import { DEFAULT_DUEL_SETTINGS } from '../settings.ts';
import { against, duelOdds, matchupTable } from './odds.ts';

const PAIRS = KINDS.flatMap((first) => KINDS.map((second) => [first, second] as const));

describe('exact odds', () => {
  test.each([
    ['wizard+wand', 'elf', 0.972, 0.990664],
    ['elf', 'dwarf', 0.986, 0.974833],
    ['dwarf', 'demon', 0.557241, 0.426011],
  ] as const)('%s against %s: %d, or %d rolled', (first, second, plain, rolled) => {
    const odds = (isRolled: boolean): number =>
      duelOdds(first, second, { ...DEFAULT_DUEL_SETTINGS, rolled: isRolled }).value;
    expect(odds(false)).toBeCloseTo(plain, 6);
    expect(odds(true)).toBeCloseTo(rolled, 6);
  });

  test.each([
    DEFAULT_DUEL_SETTINGS,
    { strength: 100, hitPoints: 500, rolled: true },
    { strength: 2, hitPoints: 500, rolled: true },
    { strength: 1, hitPoints: 500, rolled: false },
    { strength: 100, hitPoints: 1, rolled: false },
  ])('the two sides of each matchup add up to 1 at %j', (settings) => {
    const table = matchupTable(settings);
    for (const [first, second] of PAIRS) {
      expect(table[first][second].value).toBeCloseTo(against(table[second][first]).value, 12);
    }
  });

  test('a duel that floating point calls certain is not shown as certain', () => {
    const odds = duelOdds('elf', 'dwarf', { strength: 1, hitPoints: 500, rolled: false });
    expect(odds.value).toBeCloseTo(1, 14);
    expect([formatChance(odds), formatChance(against(odds))]).toEqual(['>99.99%', '<0.01%']);
  });

  test('a duel that cannot be won is certain', () => {
    expect(duelOdds('dwarf', 'elf', DEFAULT_DUEL_SETTINGS, 40)).toEqual({
      value: 0,
      certain: true,
    });
    expect(duelOdds('wizard', 'elf', DEFAULT_DUEL_SETTINGS, 1).certain).toBe(false);
  });
});

describe.each([false, true])('2,000 seeded fights, rolled: %s', (rolled) => {
  test.each(PAIRS)('%s against %s is within four standard errors of the odds', (first, second) => {
    const settings = { ...DEFAULT_DUEL_SETTINGS, rolled };
    const fights = range(2000).map((seed) =>
      new DuelGame(String(seed), settings, { name: 'A', kind: first }).challenge({
        name: 'B',
        kind: second,
      }),
    );
    const share = fights.filter(({ winner }) => winner === 'a').length / fights.length;
    const { value } = duelOdds(first, second, settings);
    expect(Math.abs(share - value)).toBeLessThan(
      4 * Math.sqrt((value * (1 - value)) / fights.length),
    );
  });
});
