import { deflateSync, strToU8 } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { randomTeam } from '../battle/team.ts';
import { challengeOf } from '../games/arena/puzzles/puzzle.ts';
import { DUEL } from '../games/duel/run.ts';
import { SURVIVAL } from '../games/survival/run.ts';
import { bundledHeroes } from '../roster/bundled.ts';
import { range } from '../shared/lists.ts';
import { createRandom } from '../shared/random.ts';
import { ok } from '../shared/result.ts';
import { bySide } from '../shared/sides.ts';
import { EXAMPLE_SETUP } from '../testing/arena.ts';
import { exampleDuel } from '../testing/duel.ts';
import { listed } from '../testing/runs.ts';
import { codeOf } from '../testing/sharing.ts';
import { exampleRun } from '../testing/survival.ts';
import { unpack, wrap } from './envelope.ts';
import { MAX_CODE_LENGTH, MAX_ENDLESS_ACTIONS, MAX_UNPACKED_BYTES } from './limits.ts';
import { readCode } from './read.ts';
import { writeCode } from './write.ts';

const MATCH = { kind: 'match', players: { a: 'Ti', b: 'Teo' }, setup: EXAMPLE_SETUP } as const;
const FIRST_VERSION =
  'HERO1-232-2+UM90WNQQrCMBBFryKz/kiaJml7AF2pCC24KF0MNWihNhKz0Ns7wYKbLPLfm9fTg9N4JxSgbiJ5fCD0PXXR85I25xiSH1OIMl1CuBIqpeA0iq1FWQ/IJL/8W/ajTzwTTFXCKGjo6jeHWX5pxzFJx2kFU0OLXthBgJ7aZXr6HNhP0YtvDUqX/Sb7B174wznPKVOm0bBSWOcT33jTirj8EWsaWAeHUkthPVsopYYv';

const handMade = (...content: unknown[]) => wrap(deflateSync(strToU8(JSON.stringify(content))));
const rows = (health: number) => ['A', 'B', 'C'].map((name) => [name, 'Wood', health, 9, 0, 9]);

it('reads a code of the first version', () => {
  expect(readCode(FIRST_VERSION)).toEqual(ok(MATCH));
});

describe.each(['ListHero.txt', 'FiveHouses.txt'])('with the heroes of %s', (file) => {
  const heroes = bundledHeroes(readFileSync(`resources/${file}`, 'utf8'));
  const random = createRandom(file, 'test');

  it('a match takes under 400 characters, even between the longest names', () => {
    const players = {
      a: 'Maximiliane Wolfeschlegelstein-Bergdorff',
      b: 'Nguyễn Thị Phương Quỳnh của Đà Nẵng 2021',
    };
    const lengths = range(300).map(() => {
      const setup = { ...EXAMPLE_SETUP, teams: bySide(() => randomTeam(heroes, random)) };
      return codeOf({ kind: 'match', players, setup }).length;
    });
    expect(Math.max(...lengths)).toBeLessThan(400);
  });

  it('most teams make a puzzle', () => {
    const puzzles = range(20).flatMap(() => challengeOf(randomTeam(heroes, random), heroes) ?? []);
    expect(puzzles.length).toBeGreaterThan(10);
  });
});

it.each([
  ['plain words', 'my hero - 1', 'code-none'],
  ['a later version', 'HERO2-whatever', 'code-newer'],
  ['a later kind', handMade('league'), 'code-newer'],
  ['a later game', handMade('seed', 'summer', { seed: 'A' }), 'code-newer'],
  ['later rules of the Arena', handMade('match', 2), 'code-newer'],
  ['later rules of a run', handMade('run', 'survival', 2, exampleRun({ rules: 99 })), 'code-newer'],
  ['too long a text', 'A'.repeat(MAX_CODE_LENGTH + 1), 'code-long'],
  ['too much content', wrap(deflateSync(new Uint8Array(MAX_UNPACKED_BYTES + 1))), 'code-large'],
  ['a puzzle with no solution', handMade('puzzle', 1, 'Ti', rows(900), rows(9)), 'code-unsolvable'],
  ['one hero twice', handMade('roster', 'Twins', [...rows(9), ...rows(9)], []), 'code-impossible'],
  ['a run with no move', handMade('run', 'survival', 2, exampleRun()), 'code-empty'],
  [
    'a move after the end',
    handMade('run', 'survival', 2, exampleRun({ actions: ['abandon', 'fight'] })),
    'code-impossible',
  ],
])('refuses %s', (_, text, code) => {
  expect(readCode(text)).toMatchObject({ ok: false, error: { code } });
});

it('writes no code that could not be read', () => {
  const actions = range(MAX_ENDLESS_ACTIONS + 1).map(() => exampleDuel().setup.first);
  const run = listed(DUEL, exampleDuel({ actions }));
  expect(writeCode({ kind: 'run', game: DUEL, listed: run })).toMatchObject({
    error: { code: 'code-large' },
  });
});

it('leaves a player’s id behind', () => {
  const run = exampleRun({ playerId: 'private' });
  const actions = SURVIVAL.rules[0].actionsIn(SURVIVAL.rules[0].start(run.setup)).slice(0, 1);
  const code = codeOf({
    kind: 'run',
    game: SURVIVAL,
    listed: listed(SURVIVAL, { ...run, actions }),
  });
  expect(unpack(code)).toEqual(ok(expect.not.stringContaining('private')));
});
