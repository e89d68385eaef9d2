import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../shared/lists.ts';
import { exampleRun, followPar, neverFlee, playedOut } from '../../testing/survival.ts';
import type { Action } from './actions.ts';
import { solvePar } from './analysis/par.ts';
import { personalBests, whyUnranked } from './bests.ts';
import { extendRun, MAX_ACTIONS, replayRun, runSchema } from './run.ts';
import { dailyRun, parseSeed } from './seeds.ts';
import { startRun, type Occasion, type RunWish } from './start.ts';
import { storyOf } from './story.ts';
import { CHARACTER_IDS, CHARACTERS, GEAR } from './tables.ts';

const parPlay = followPar(solvePar(CHARACTERS.samurai));

describe('a stored run', () => {
  it('meets the same draws in every version', () => {
    const { beats } = replayRun(playedOut(exampleRun(), neverFlee('mine')));
    const draws = beats.flatMap(({ event }) => {
      if (event.kind === 'met') return `${event.visit.group}x${event.visit.monsterDamage}`;
      if (event.kind === 'dropped') return Object.values(event.drop).join(':');
      return event.kind === 'coin' ? String(event.playerFirst) : [];
    });
    expect(draws.join(' ')).toMatchInlineSnapshot(`"4x6 false money:5 4x4 false"`);
  });

  it('is refused if the rules do not allow its actions', () => {
    expect(v.is(runSchema, exampleRun({ actions: ['tool-store', 'rifle'] }))).toBe(false);
  });

  it('can only be abandoned once it is full', () => {
    const run = exampleRun({ actions: Array<Action>(MAX_ACTIONS - 1).fill('tool-store') });
    expect(extendRun(run, 'cave')).toMatchObject({ error: { code: 'run-too-long' } });
    expect(extendRun(run, 'abandon').ok).toBe(true);
  });
});

describe('seeds', () => {
  it.each([
    [' ab-12 ', { value: 'AB-12' }],
    ['a b', { error: { code: 'seed-characters' } }],
    ['a'.repeat(33), { error: { code: 'seed-long' } }],
  ])('reads %j', (text, parsed) => {
    expect(parseSeed(text)).toMatchObject(parsed);
  });

  it('gives each day a seed of its own, and every character some days', () => {
    const month = range(20).map((day) => dailyRun(`2021-06-${10 + day}`));
    expect(new Set(month.map(({ seed }) => seed)).size).toBe(20);
    expect(new Set(month.map(({ character }) => character))).toEqual(new Set(CHARACTER_IDS));
  });
});

describe('starting a run', () => {
  const daily = dailyRun('2021-06-14');
  const own = { kind: 'own', name: ' Kenji ', character: 'archer' } as const;
  const today = { kind: 'daily', name: 'Kenji' } as const;

  it.each<[RunWish, Occasion['earlierRuns'], object]>([
    [{ ...own, seed: ' ' }, [], { name: 'Kenji', seed: 'C0FFEE', origin: 'fresh' }],
    [{ ...own, seed: 'mine' }, [], { character: 'archer', seed: 'MINE', origin: 'typed' }],
    [today, [], { ...daily, origin: 'daily' }],
    [today, [exampleRun({ ...daily, player: 'Teo' })], { origin: 'daily' }],
    [today, [exampleRun({ ...daily, player: 'TI', origin: 'typed' })], { origin: 'daily-retry' }],
  ])('grants %j', (wish, earlierRuns, value) => {
    const occasion = { player: 'Ti', now: exampleRun().started, freshSeed: 'c0ffee', earlierRuns };
    expect(startRun(wish, occasion)).toMatchObject({ value });
  });
});

describe('personal bests', () => {
  it.each([
    ['fresh', 0, true],
    ['fresh', 1, false],
    ['typed', 0, false],
    ['daily', 0, true],
    ['daily', 1, true],
    ['daily-retry', 0, false],
  ] as const)('from a %s run with %i hints: %s', (origin, hints, counts) => {
    expect(whyUnranked({ origin, hints }) === null).toBe(counts);
  });

  it('are the player’s own ranked wins in the fewest days', () => {
    const quick = playedOut(exampleRun(), parPlay);
    const slow = playedOut(exampleRun({ actions: ['safe-house'] }), parPlay);
    const runs = [
      playedOut(exampleRun({ id: 'lost' }), neverFlee('river')),
      { ...quick, id: 'other', player: 'Teo' },
      { ...quick, id: 'hinted', hints: 1 },
      { ...slow, id: 'slow' },
      { ...quick, id: 'quick' },
      { ...quick, id: 'tied' },
      { ...slow, id: 'today', origin: 'daily' as const },
    ];
    const bests = personalBests(runs, 'Ti').map(({ category, run }) => `${category} ${run.id}`);
    expect(bests).toEqual(['samurai quick', 'daily today']);
  });
});

it('tells a story whose sums add up', () => {
  const story = storyOf(playedOut(exampleRun({ actions: ['mine', 'run-on'] }), parPlay));
  const spent = sum(story.bought.map((gear) => GEAR[gear].price));
  const events = story.chapters.flatMap((chapter) => chapter.events);
  const healed = sum(events.map((event) => (event.kind === 'rested' ? event.healed : 0)));
  const days = story.chapters.filter(({ place }) => place !== 'tool-store').map(({ day }) => day);
  expect(story.outcome).toBe('won');
  expect(story.last.money).toBe(15 + story.coinsWon - spent);
  expect(story.last.health).toBe(21 + healed - story.damageTaken);
  expect(Math.min(...Object.values(story.kills))).toBeGreaterThan(0);
  expect(days).toEqual(range(story.days).map((index) => index + 1));
});
