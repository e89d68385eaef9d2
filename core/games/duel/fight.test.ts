import { describe, expect, test } from 'vitest';
import { range } from '../../shared/lists.ts';
import { summon } from './creatures/summon.ts';
import { fightToTheDeath, type FightEvent } from './fight.ts';
import type { Kind } from './rules.ts';
import { DEFAULT_DUEL_SETTINGS, type DuelSettings } from './settings.ts';

type BlowEvent = Extract<FightEvent, { type: 'blow' }>;

function fights(a: Kind, b: Kind, changes: Partial<DuelSettings> = {}): FightEvent[][] {
  const settings = { ...DEFAULT_DUEL_SETTINGS, ...changes };
  return range(2000).map((number) => {
    const pair = {
      a: summon({ name: 'A', kind: a }, settings, 0),
      b: summon({ name: 'B', kind: b }, settings, 1),
    };
    return fightToTheDeath(pair, 'rules', number);
  });
}

function blowsOfA(played: FightEvent[][]): BlowEvent[] {
  return played
    .flat()
    .filter((event): event is BlowEvent => event.type === 'blow' && event.side === 'a');
}

/** Within four standard errors. */
function expectShare<Item>(items: Item[], has: (item: Item) => boolean, chance: number): void {
  const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / items.length);
  expect(Math.abs(items.filter(has).length / items.length - chance)).toBeLessThan(tolerance);
}

describe('a fight', () => {
  test('a fair coin picks who attacks first', () => {
    const played = fights('dwarf', 'demon');
    expectShare(played, ([coin]) => coin?.side === 'a', 0.5);
    expect(played.every(([coin, blow]) => coin?.side === blow?.side)).toBe(true);
  });

  test('a rolled blow deals each number from 1 to the strength equally often', () => {
    const blows = blowsOfA(fights('elf', 'elf', { strength: 4, hitPoints: 20, rolled: true }));
    expect(new Set(blows.map(({ damage }) => damage))).toEqual(new Set([1, 2, 3, 4]));
    for (const face of [1, 2, 3, 4]) expectShare(blows, ({ damage }) => damage === face, 0.25);
  });
});

describe('specials', () => {
  test.each([
    ['wizard', 'stun', 0.5, 20],
    ['wizard+wand', 'stun', 0.9, 20],
    ['dwarf', 'double', 0.1, 40],
    ['demon', 'hellfire', 0.05, 70],
  ] as const)('%s: %s with chance %d, dealing %d', (kind, special, chance, damage) => {
    const blows = blowsOfA(fights(kind, 'dwarf'));
    expect(new Set(blows.map((blow) => `${blow.special} ${blow.damage}`))).toEqual(
      new Set(['null 20', `${special} ${damage}`]),
    );
    const survivable = blowsOfA(fights(kind, 'dwarf', { hitPoints: 500 })).filter(
      ({ hitPoints, damage: dealt }) => hitPoints.b + dealt > 70,
    );
    expectShare(survivable, (blow) => blow.special === special, chance);
  });

  test.each([
    ['dwarf', (base: number): number => base * 2],
    ['demon', (base: number): number => base + 50],
  ] as const)('the special of a %s builds on the roll', (kind, boost) => {
    const boosted = blowsOfA(fights(kind, 'dwarf', { rolled: true })).filter(
      ({ special }) => special,
    );
    expect(new Set(boosted.map(({ base }) => base)).size).toBe(20);
    expect(boosted.map(({ damage }) => damage)).toEqual(boosted.map(({ base }) => boost(base)));
  });

  test('an elf strikes twice a turn, but not after its first blow kills', () => {
    const blows = blowsOfA(
      fights('elf', 'elf')
        .filter(([coin]) => coin?.side === 'a')
        .slice(0, 1),
    );
    expect(blows.map(({ turn, special, hitPoints }) => [turn, special, hitPoints.b])).toEqual([
      [1, null, 80],
      [1, 'second', 60],
      [3, null, 40],
      [3, 'second', 20],
      [5, null, 0],
    ]);
  });

  test('a stunned elf loses both blows, and only that turn', () => {
    const turnsAfter = (special: 'stun' | null): Set<string> =>
      new Set(
        fights('wizard', 'elf').flatMap((events) =>
          blowsOfA([events])
            .filter(
              (blow) => blow.special === special && blow.hitPoints.b > 0 && blow.hitPoints.a > 40,
            )
            .map((blow) =>
              events
                .filter(({ turn }) => turn === blow.turn + 1)
                .map(({ type }) => type)
                .join(),
            ),
        ),
      );
    expect(turnsAfter('stun')).toEqual(new Set(['missed']));
    expect(turnsAfter(null)).toEqual(new Set(['blow,blow']));
  });
});
