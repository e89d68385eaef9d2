import { describe, expect, test } from 'vitest';
import { range } from '../../shared/lists.ts';
import { Creature } from './creatures/creature.ts';
import { statusOf, summon } from './creatures/summon.ts';
import { DuelGame } from './game.ts';
import { offerName } from './offered-names.ts';
import { KINDS, parseKind } from './rules.ts';
import { DEFAULT_DUEL_SETTINGS, parseDuelSettings } from './settings.ts';

const TWIN = { name: 'Twin', kind: 'dwarf' } as const;

describe('a creature', () => {
  test.each(KINDS)('%s starts with strength 20 and 100 hit points', (kind) => {
    const creature = summon({ name: 'Ti', kind }, DEFAULT_DUEL_SETTINGS);
    expect(creature).toBeInstanceOf(Creature);
    expect([creature.strength, creature.hitPoints]).toEqual([20, 100]);
    expect(statusOf(creature).kind).toBe(kind);
  });

  test('has a text, an equality and an order', () => {
    const one = summon(TWIN, DEFAULT_DUEL_SETTINGS, 0);
    const other = summon(TWIN, DEFAULT_DUEL_SETTINGS, 1);
    expect(String(one)).toBe('Twin the Dwarf');
    expect([one.equals(one), one.equals(other)]).toEqual([true, false]);
    other.hitPoints -= 130;
    expect([other.hitPoints, other.destroyed, one > other]).toEqual([0, true, true]);
  });

  test('refuses an empty name, and a strength that could not end a fight', () => {
    expect(() => summon({ ...TWIN, name: '' }, DEFAULT_DUEL_SETTINGS)).toThrow(RangeError);
    expect(() => summon(TWIN, { ...DEFAULT_DUEL_SETTINGS, strength: 0 })).toThrow(RangeError);
  });
});

describe('a game', () => {
  test('removes the destroyed from its array, and counts the wins of whoever stays', () => {
    const game = new DuelGame('twins', { strength: 20, hitPoints: 20, rolled: false }, TWIN);
    const wins = new Map<number, number>();
    for (const { champion, streak } of range(40).map(() => game.challenge(TWIN))) {
      wins.set(champion.entry, (wins.get(champion.entry) ?? 0) + 1);
      expect(streak).toBe(wins.get(champion.entry));
    }
    expect(Math.max(...wins.values())).toBeGreaterThan(2);
    expect(game.creatures.map(({ entry }) => entry)).toEqual([Math.max(...wins.keys())]);
  });
});

describe('what the player types', () => {
  test.each([
    [{}, { strength: 20, hitPoints: 100, rolled: false }],
    [
      { strength: '1', hitPoints: '1' },
      { strength: 1, hitPoints: 1, rolled: false },
    ],
    [
      { strength: ' 100', hitPoints: '500', rolled: true },
      { strength: 100, hitPoints: 500, rolled: true },
    ],
    ...['0', '101', '2.5', '', '1e1', '0x10', '-3'].map(
      (strength) => [{ strength }, 'Strength must be a whole number from 1 to 100.'] as const,
    ),
    [{ hitPoints: '501' }, 'Hit points must be a whole number from 1 to 500.'],
  ] as const)('%j gives %j', (typed, expected) => {
    const settings = parseDuelSettings(typed);
    expect(settings.ok ? settings.value : settings.error.message).toEqual(expected);
  });

  test('a kind is read in any case, and a wrong one gets the list', () => {
    expect(parseKind('Wizard+Wand')).toEqual({ ok: true, value: 'wizard+wand' });
    expect(parseKind('elf+wand')).toMatchObject({
      error: {
        message: expect.stringContaining('wizard, wizard+wand, elf, dwarf, demon') as string,
      },
    });
  });

  test('offered names never run out or repeat', () => {
    const taken = ['SYLVIE'];
    while (taken.length < 30) taken.push(offerName('elf', taken));
    expect(new Set(taken.map((name) => name.toLowerCase())).size).toBe(30);
  });
});
