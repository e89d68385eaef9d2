import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { achievementsOf } from '../../progress/achievements.ts';
import { everyonesBests } from '../../runs/bests.ts';
import { filedRunSchema, gatherRuns, joinRuns } from '../../runs/join.ts';
import { range } from '../../shared/lists.ts';
import { exampleDuel } from '../../testing/duel.ts';
import { firstSeeded, listed } from '../../testing/runs.ts';
import { DUEL, fightsOf } from './run.ts';
import { DEFAULT_DUEL_SETTINGS } from './settings.ts';
import { finish } from '../../shared/work.ts';

const OPPONENT = { name: 'Brokk', kind: 'dwarf' };
const EIGHT = { actions: range(8).map(() => OPPONENT) };
const GAME = exampleDuel(EIGHT);
const ROLLED = { ...DEFAULT_DUEL_SETTINGS, rolled: true };

describe('fights stored by version 1', () => {
  const FIGHT = {
    rules: 1,
    time: GAME.played,
    player: 'Ti',
    ...GAME.setup,
    number: 1,
    opponent: OPPONENT,
  };
  const read = (fight) => v.safeParse(filedRunSchema(DUEL), DUEL.migrations[0](fight));

  test('replay as they always have', () => {
    const fights = fightsOf(exampleDuel({ ...EIGHT, settings: ROLLED }));
    expect(
      fights.map(({ winner, champion }) => `${winner}${champion.hitPoints}`).join(' '),
    ).toMatchInlineSnapshot(`"a100 a99 a99 a87 a87 a63 a9 b100"`);
  });

  // The seed, the fight's number, and the opponent's name.
  test.each([
    ['two games mixed', 'x1A y1B x2C', ['yB', 'xAC']],
    ['a file joined to itself', 'x1A x2B x1A x2B', ['xAB']],
    ['a lost fight', 'x1A x3C', ['xA']],
    ['a lost first fight', 'x2B', []],
    ['a game continued on two PCs', 'x1A x2B x1A x2C x3D', ['xAB', 'xACD']],
    ['the same, in the other order', 'x1A x2C x3D x1A x2B', ['xAB', 'xACD']],
  ])('gather through %s', (_, stored, expected) => {
    const lines = stored.split(' ').map(([seed, number, name]) => {
      const time = { epochMs: name.charCodeAt(0), offset: 0 };
      return read({ ...FIGHT, time, seed, number: Number(number), opponent: { name, kind: 'elf' } })
        .output;
    });
    const games = joinRuns(finish(gatherRuns(lines)).runs);
    expect(games.map(({ id, actions }) => id + actions.map(({ name }) => name).join(''))).toEqual(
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
    expect(read(FIGHT).success).toBe(true);
    expect(read({ ...FIGHT, ...change }).success).toBe(false);
  });
});

describe('bests', () => {
  test('a game keeps its longest streak after that creature falls', () => {
    const streaks = fightsOf(GAME).map(({ streak }) => streak);
    const { standing, longest } = listed(DUEL, GAME).summary;
    expect([standing.streak, longest.streak]).toEqual([streaks.at(-1), Math.max(...streaks)]);
    expect(longest.streak).toBeGreaterThan(standing.streak);
  });

  test('each player has one, and only the default settings count', () => {
    const short = exampleDuel({ actions: [OPPONENT] });
    const changed = (change) =>
      exampleDuel({ ...EIGHT, player: 'Teo', settings: { ...DEFAULT_DUEL_SETTINGS, ...change } });
    const games = [
      { ...short, player: 'Teo' },
      { ...short, player: 'TEO' },
      ...[{ rolled: true }, { strength: 21 }, { hitPoints: 101 }].map(changed),
      short,
      GAME,
    ];
    const bests = everyonesBests(
      DUEL,
      games.map((game) => listed(DUEL, game)),
      [],
    );
    expect(bests.map((best) => best.listed.run)).toEqual([GAME, games[0]]);
  });
});

describe('achievements', () => {
  const duel = (seed, kinds, settings) => {
    const [first, ...actions] = kinds.map((kind) => ({ name: kind, kind }));
    return exampleDuel({ seed, first, actions, settings });
  };
  const progress = (...games) => {
    const all = achievementsOf(
      DUEL.achievements,
      games.map((game) => listed(DUEL, game)),
    );
    return Object.fromEntries(all.map((one) => [one.id, one.progress]));
  };

  test('start at nothing', () => {
    expect(Object.values(progress())).toEqual([0, 0, 0, 0, 0]);
  });

  test('count fights, and a wizard once with or without a wand', () => {
    expect(
      progress(
        duel('1', ['wizard', 'wizard', 'wizard']),
        duel('2', ['wizard+wand', 'wizard+wand']),
        duel('3', ['elf', 'elf']),
      ),
    ).toMatchObject({ gauntlet: 1, ringmaster: 4, menagerie: 2 });
  });

  test.each([
    ['against-the-odds', 1, ['dwarf', 'elf']],
    ['last-one-standing', 3, ['wizard+wand', 'dwarf', 'dwarf', 'dwarf']],
  ])('give %s only at the default settings', (id, goal, kinds) => {
    const sweep = (settings) =>
      firstSeeded(
        (seed) => duel(seed, kinds, settings),
        (game) => fightsOf(game).every(({ winner }) => winner === 'a'),
      );
    expect(progress(sweep(DEFAULT_DUEL_SETTINGS))[id]).toBe(goal);
    expect(progress(sweep(ROLLED))[id]).toBe(0);
  });
});
