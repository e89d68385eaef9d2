import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { solves } from '../games/arena/puzzles/attempt.ts';
import { challengeOf } from '../games/arena/puzzles/puzzle.ts';
import { CAMPAIGN } from '../games/campaign/run.ts';
import { DICE_DUEL } from '../games/duel/dice/run.ts';
import { DUEL } from '../games/duel/run.ts';
import { CUP } from '../games/index.ts';
import { SURVIVAL } from '../games/survival/run.ts';
import { WINTER } from '../games/survival/winter/run.ts';
import type { RunGame, Shape } from '../runs/game.ts';
import { rulesOf, type Run } from '../runs/run.ts';
import { parseName } from '../shared/names.ts';
import { createRandom } from '../shared/random.ts';
import { ok } from '../shared/result.ts';
import { anyRoster, anySetup, anyTeam } from '../testing/arena.ts';
import { diceSetup, exampleDuel } from '../testing/duel.ts';
import { seeded } from '../testing/properties.ts';
import { listed } from '../testing/runs.ts';
import { codeOf } from '../testing/sharing.ts';
import { exampleRun } from '../testing/survival.ts';
import { unpack, wrap } from './envelope.ts';
import { readCode } from './read.ts';
import type { Shared } from './shared.ts';

const anyName = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }).map((text) => {
  const name = parseName(text);
  return name.ok ? name.value : 'Ti';
});

function setupsOn(seed: string): [RunGame, Shape['setup'] & Record<string, unknown>][] {
  const traveller = { seed, character: 'archer', name: 'Yumi' };
  const entrants = [{ player: 'Ti' }, { player: 'Teo' }, { level: 'greedy' }];
  return [
    [CAMPAIGN, { seed, level: 2, opened: [] }],
    [DUEL, { ...exampleDuel({ seed }).setup }],
    [DICE_DUEL, { ...diceSetup(seed, { a: 'wizard+wand', b: 'wizard+wand' }) }],
    [CUP, { seed, form: 'knockout', entrants, host: 'dice', terms: null }],
    [SURVIVAL, traveller],
    [WINTER, { ...traveller, level: 1, candidate: 3, lastDay: 8 }],
  ];
}

const anyStart = fc.nat().chain((seed) => fc.constantFrom(...setupsOn(`S${seed}`)));

const anyRun = fc.tuple(anyStart, fc.integer({ min: 1, max: 25 })).map(([[game, setup], most]) => {
  const actions: unknown[] = [];
  const run: Run = { ...exampleRun(), variant: game.variant, setup, actions };
  const [rules, random] = [rulesOf(game, run), createRandom(setup.seed, 'test')];
  let state = rules.start(setup);
  while (actions.length < most && rules.outcomeOf(state) === null) {
    actions.push(v.parse(game.actionSchema, random.pick(rules.actionsIn(state))));
    const step = rules.applyAction(state, actions.at(-1));
    if (step.ok) state = step.value.state;
  }
  return { kind: 'run', game, listed: listed(game, run) } as const;
});

const anyPuzzle = fc
  .tuple(anyTeam, anyRoster(3, 8))
  .map(([enemy, heroes]) => challengeOf(enemy, heroes))
  .filter((puzzle) => puzzle !== undefined);

const anyShared: fc.Arbitrary<Shared> = fc.oneof(
  fc
    .tuple(anyName, anyName, anySetup)
    .map(([a, b, setup]) => ({ kind: 'match', players: { a, b }, setup }) as const),
  fc.tuple(anyName, anyRoster(1, 20)).map(([name, heroes]) => {
    const figures = heroes.slice(1).map((hero) => [hero.name, 'orc-head'] as const);
    return { kind: 'roster', name, heroes, figures } as const;
  }),
  fc
    .tuple(anyName, anyPuzzle)
    .map(([author, puzzle]) => ({ kind: 'puzzle', author, puzzle }) as const),
  anyStart.map(([game, setup]) => ({ kind: 'seed', game, setup }) as const),
  anyRun,
);

/** A value with one of its parts, at any depth, replaced. */
function mutated(value: unknown, path: readonly number[], part: unknown): unknown {
  const [step, ...rest] = path;
  if (step === undefined || typeof value !== 'object' || value === null) return part;
  const entries = Object.entries(value).map(([key, one], index, all) => {
    return [key, index === step % all.length ? mutated(one, rest, part) : one] as const;
  });
  return Array.isArray(value) ? entries.map(([, one]) => one) : Object.fromEntries(entries);
}

describe('a code', () => {
  it('gives back what was put in, whatever a chat program puts around and into it', () => {
    const noise = fc.constantFrom('\n', '\r\n> ', ' ', '\u00A0', '\u200B', '\u00AD', '”', '`');
    const anyNoise = fc.array(fc.tuple(fc.nat(), noise), { maxLength: 30 });
    fc.assert(
      fc.property(anyShared, anyNoise, (shared, insertions) => {
        const sent = insertions.reduce((text, [place, sign]) => {
          const at = place % text.length;
          return text.slice(0, at) + sign + text.slice(at);
        }, codeOf(shared));
        expect(readCode(`[21:04] Ti: my hero, "${sent}" - have fun`)).toEqual(ok(shared));
      }),
      seeded(100),
    );
  });

  it('is refused when it is cut anywhere, or one letter is changed', () => {
    fc.assert(
      fc.property(anyShared, fc.nat(), (shared, place) => {
        const code = codeOf(shared);
        const at = 'HERO1-'.length + (place % (code.length - 'HERO1-'.length));
        expect(readCode(code.slice(0, at))).toMatchObject({ error: { code: 'code-cut' } });
        const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
        expect(readCode(changed).ok).toBe(false);
      }),
      seeded(60),
    );
  });

  it('is refused, with no crash, whatever bytes it is made of', () => {
    fc.assert(
      fc.property(fc.uint8Array({ size: 'large' }), fc.json(), (bytes, json) => {
        expect(readCode(String.fromCharCode(...bytes)).ok).toBe(false);
        for (const packed of [bytes, deflateSync(bytes), deflateSync(strToU8(json))]) {
          expect(readCode(wrap(packed)).ok).toBe(false);
        }
      }),
      seeded(),
    );
  });

  it('that was edited by hand is refused, or holds something that can be sent on', () => {
    const anyPart = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 12 }));
    const anyPath = fc.array(fc.nat(), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(anyShared, anyPath, anyPart, (shared, path, part) => {
        const json = unpack(codeOf(shared));
        const edited = mutated(json.ok && JSON.parse(json.value), path, part);
        const read = readCode(wrap(deflateSync(strToU8(JSON.stringify(edited)))));
        if (read.ok) expect(readCode(codeOf(read.value)).ok).toBe(true);
        else expect(read.error.code).toMatch(/^code-/);
      }),
      seeded(),
    );
  });
});

it('a challenge is solved by each of its solutions, blow by blow', () => {
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      expect(puzzle.solutions.length).toBeGreaterThan(0);
      expect(puzzle.solutions.filter((team) => !solves(puzzle, team))).toEqual([]);
    }),
    seeded(20),
  );
});
