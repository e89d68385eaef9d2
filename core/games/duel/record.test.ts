import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '../../shared/lists.ts';
import {
  gatherDuels,
  nextFight,
  replayDuel,
  storedFightSchema,
  type DuelRecord,
} from './record.ts';
import { DEFAULT_DUEL_SETTINGS } from './settings.ts';
import { duelBests, summarizeDuel } from './summary.ts';

const OPPONENT = { name: 'Brokk', kind: 'dwarf' } as const;
const GAME: DuelRecord = {
  time: { epochMs: 1_623_650_709_000, offset: 420 },
  player: 'Ti',
  seed: 'example',
  settings: DEFAULT_DUEL_SETTINGS,
  first: { name: 'Merlin', kind: 'wizard+wand' },
  opponents: range(8).map(() => OPPONENT),
};
const FIRST_FIGHT = nextFight({ ...GAME, opponents: [] }, OPPONENT, GAME.time);

describe('stored fights', () => {
  test('replay as they always have', () => {
    const fights = replayDuel({ ...GAME, settings: { ...GAME.settings, rolled: true } });
    expect(
      fights.map(({ winner, champion }) => `${winner}${champion.hitPoints}`).join(' '),
    ).toMatchInlineSnapshot(`"a100 a99 a99 a87 a87 a63 a9 b100"`);
  });

  test.each([
    ['two games mixed', ['x1', 'y1', 'x2'], ['y1', 'x2']],
    ['a file joined to itself', ['x1', 'x2', 'x1', 'x2'], ['x2']],
    ['a lost fight', ['x1', 'x3'], ['x1']],
    ['a lost first fight', ['x2'], []],
  ])('gather through %s', (_, stored, expected) => {
    const fights = stored.map((id) => ({
      ...FIRST_FIGHT,
      seed: id.charAt(0),
      number: Number(id[1]),
    }));
    expect(gatherDuels(fights).map(({ seed, opponents }) => `${seed}${opponents.length}`)).toEqual(
      expected,
    );
  });

  test.each([
    { rules: 2 },
    { number: 0 },
    { player: 'a\nb' },
    { opponent: { name: '', kind: 'elf' } },
    { opponent: { name: 'Ti', kind: 'orc' } },
    { settings: { ...DEFAULT_DUEL_SETTINGS, strength: 0 } },
    { settings: { ...DEFAULT_DUEL_SETTINGS, hitPoints: 501 } },
    { time: { epochMs: 1e300, offset: 0 } },
  ])('are refused with %j', (change) => {
    expect(v.is(storedFightSchema, { ...FIRST_FIGHT, ...change })).toBe(false);
  });
});

describe('bests', () => {
  test('a game keeps its longest streak after that creature falls', () => {
    const streaks = replayDuel(GAME).map(({ streak }) => streak);
    const { streak, longest } = summarizeDuel(GAME);
    expect([streak, longest.streak]).toEqual([streaks.at(-1), Math.max(...streaks)]);
    expect(longest.streak).toBeGreaterThan(streak);
  });

  test('each player has one, and only the default settings count', () => {
    const short = { ...GAME, opponents: [OPPONENT] };
    const games = [
      { ...short, player: 'Teo' },
      { ...short, player: 'TEO' },
      { ...GAME, player: 'Teo', settings: { ...GAME.settings, rolled: true } },
      { ...GAME, player: 'Teo', settings: { ...GAME.settings, strength: 21 } },
      { ...GAME, player: 'Teo', settings: { ...GAME.settings, hitPoints: 101 } },
      short,
      GAME,
    ];
    expect(duelBests(games.map(summarizeDuel)).map(({ record }) => record)).toEqual([
      GAME,
      games[0],
    ]);
  });
});
