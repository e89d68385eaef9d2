import { expect, it } from 'vitest';
import { achievementsOf } from '../../../progress/achievements.ts';
import { bestsOf } from '../../../runs/bests.ts';
import { listed } from '../../../testing/runs.ts';
import { followHints, playedOut, samurai } from '../../../testing/survival.ts';
import { exampleWinter } from '../../../testing/winter.ts';
import { CLASSIC_WORLD } from '../world.ts';
import { forfeits } from './deadline.ts';
import { dailyWinter, WINTER } from './run.ts';
import { findWorld } from './search.ts';

const found = {
  seed: 'A',
  character: 'archer',
  level: 2,
  candidate: 0,
  lastDay: 6,
  name: ' Rowan',
};

it.each([
  [{}, { progress: 2 }, { value: { ...found, name: 'Rowan' } }],
  [{}, { progress: 1 }, { error: { code: 'level-closed' } }],
  [{}, { seed: 'B' }, { error: { code: 'world-stale' } }],
  [{}, { daily: true }, { error: { code: 'world-stale' } }],
  [dailyWinter('A'), { daily: true, progress: 1 }, { ok: true }],
])('sets up %j at %j', (choices, beginning, result) => {
  const setup = WINTER.setUp(
    { ...found, ...choices },
    { seed: 'A', daily: false, progress: 5, ...beginning },
  );
  expect(setup).toMatchObject(result);
});

it('opens the next level, sets a best and earns achievements by a win, and not by a loss', () => {
  const { setup, solver } = findWorld({ seed: 'LANTERN', character: 'samurai', level: 1 });
  const won = listed(WINTER, playedOut(exampleWinter(setup), followHints(solver)));
  const lost = listed(
    WINTER,
    playedOut(exampleWinter(setup), () => 'safe-house'),
  );
  expect([won.outcome, lost.outcome, lost.summary.days]).toEqual([
    'won',
    'snowed-in',
    setup.lastDay,
  ]);
  expect([WINTER.progressOf([lost]), WINTER.progressOf([lost, won])]).toEqual([1, 2]);
  expect(bestsOf(WINTER, [lost, won])).toMatchObject([{ category: '1', listed: won }]);
  const progress = (runs) =>
    Object.fromEntries(
      achievementsOf(WINTER.achievements, runs).map((one) => [one.id, one.progress]),
    );
  expect(Object.values(progress([lost]))).toEqual([0, 0, 0, 0, 0, 0]);
  expect(progress([won, won])).toMatchObject({ 'first-snow': 1, midwinter: 1, bestiary: 3 });
});

it('knows which actions throw away a day that is needed', () => {
  const tight = samurai({ days: 2, world: { ...CLASSIC_WORLD, lastDay: 5 } });
  const places = ['safe-house', 'cave', 'tool-store', 'mine'];
  const thrown = (state, actions) => actions.filter((action) => forfeits(state, action));
  const visit = {
    lair: 'cave',
    group: 1,
    killed: 0,
    monsterHealth: 10,
    monsterDamage: 3,
    engaged: false,
  };
  expect(thrown(tight, places)).toEqual(['safe-house', 'mine']);
  expect(thrown({ ...tight, days: 3, visit }, ['fight', 'leave'])).toEqual(['leave']);
  expect(thrown({ ...tight, visit }, ['leave'])).toEqual([]);
  expect(thrown({ ...tight, days: 3 }, places)).toEqual([]);
  expect(thrown(samurai({ days: 99 }), places)).toEqual([]);
});
