import { describe, expect, it } from 'vitest';
import { achievementsOf } from '../../progress/achievements.ts';
import { bestsOf, whyUnranked } from '../../runs/bests.ts';
import { extendRun, listRun, MAX_ACTIONS } from '../../runs/run.ts';
import { dailySeed, parseSeed } from '../../runs/seeds.ts';
import { startRun } from '../../runs/start.ts';
import { firstSeeded, listed } from '../../testing/runs.ts';
import { range, sum } from '../../shared/lists.ts';
import { exampleRun, followHints, neverFlee, playedOut } from '../../testing/survival.ts';
import type { Action } from './actions.ts';
import { solvePar } from './analysis/par.ts';
import { replayRun, storyOf } from './replay.ts';
import { dailyCharacter, SURVIVAL } from './run.ts';
import { CHARACTER_IDS, CHARACTERS, GEAR } from './tables.ts';

const dailyRun = (day) => ({ seed: dailySeed(day), character: dailyCharacter(dailySeed(day)) });
const parPlay = followHints(solvePar(CHARACTERS.samurai));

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
    expect(listRun(SURVIVAL, exampleRun({ actions: ['tool-store', 'rifle'] })).ok).toBe(false);
  });

  it('can only be abandoned once it is full', () => {
    const run = exampleRun({ actions: Array<Action>(MAX_ACTIONS - 1).fill('tool-store') });
    expect(extendRun(SURVIVAL, run, 'cave', run.played)).toMatchObject({
      error: { code: 'run-too-long' },
    });
    expect(extendRun(SURVIVAL, run, 'abandon', run.played).ok).toBe(true);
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
  const today = { daily: '2021-06-14' };
  const begin = (request, earlier) =>
    startRun(
      SURVIVAL,
      request,
      { name: ' Kenji ', character: 'archer' },
      {
        player: { id: 'ti', name: 'Ti' },
        now: exampleRun().started,
        freshSeed: 'c0ffee',
        own: earlier.map((run) => listed(SURVIVAL, run)),
      },
    );

  it.each([
    [{ typed: ' ' }, [], { setup: { name: 'Kenji', seed: 'C0FFEE' }, origin: 'fresh' }],
    [{ typed: 'mine' }, [], { setup: { character: 'archer', seed: 'MINE' }, origin: 'typed' }],
    [today, [], { setup: daily, origin: 'daily' }],
    [today, [exampleRun({ ...daily, origin: 'typed' })], { origin: 'daily-retry' }],
  ])('grants %j', (request, earlier, run) => {
    expect(begin(request, earlier)).toMatchObject({ value: { begun: { run } } });
  });

  it('does not spend today’s try on a press that was meant for yesterday’s daily', () => {
    expect(begin({ daily: '2021-06-13' }, [])).toMatchObject({ error: { code: 'daily-past' } });
  });

  it('abandons the run in play', () => {
    expect(begin(today, [exampleRun()]).value.abandoned.outcome).toBe('abandoned');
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

  it('are the ranked wins in the fewest days', () => {
    const quick = playedOut(exampleRun(), parPlay);
    const slow = playedOut(exampleRun({ actions: ['safe-house'] }), parPlay);
    const runs = [
      playedOut(exampleRun({ id: 'lost' }), neverFlee('river')),
      { ...quick, id: 'hinted', hints: 1 },
      { ...slow, id: 'slow' },
      { ...quick, id: 'quick' },
      { ...quick, id: 'tied' },
      { ...slow, id: 'today', origin: 'daily' as const },
    ];
    const bests = bestsOf(
      SURVIVAL,
      runs.map((run) => listed(SURVIVAL, run)),
    ).map((best) => `${best.category} ${best.listed.run.id}`);
    expect(bests).toEqual(['samurai quick', 'daily today']);
  });
});

it('counts no more damage than there was health to lose', () => {
  const story = storyOf(playedOut(exampleRun({ character: 'archer' }), neverFlee('river')));
  expect(story).toMatchObject({ outcome: 'died', damageTaken: 18, chapters: [{ wounds: 18 }] });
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

describe('achievements', () => {
  const progress = (run) =>
    Object.fromEntries(
      achievementsOf(SURVIVAL.achievements, [listed(SURVIVAL, run)]).map((one) => [
        one.id,
        one.progress,
      ]),
    );

  it('counts won runs, and a swift one only if it is ranked', () => {
    const strategy = followHints(solvePar(CHARACTERS.paladin));
    const swift = firstSeeded(
      (seed) => playedOut(exampleRun({ character: 'paladin', seed }), strategy),
      (run) => storyOf(run).days <= 5,
    );
    const as = (origin) => progress({ ...swift, origin });
    expect(as('fresh')).toMatchObject({ homecoming: 1, 'three-paths': 1, 'swift-return': 1 });
    expect(as('daily')).toMatchObject({ 'daily-bread': 1 });
    expect(as('daily-retry')).toMatchObject({ homecoming: 1, 'swift-return': 0, 'daily-bread': 0 });
  });

  it('counts the kills and finds of a run that was lost', () => {
    const lost = firstSeeded(
      (seed) => playedOut(exampleRun({ seed }), neverFlee('mine')),
      (run) => storyOf(run).found.length > 0,
    );
    const kills = storyOf(lost).kills.mine;
    expect(progress(lost)).toMatchObject({
      homecoming: 0,
      prospector: 1,
      'monster-hunter': kills,
    });
  });
});
