import { expect, it } from 'vitest';
import { range } from '../../shared/lists.ts';
import { played, samurai } from '../../testing/survival.ts';
import { actionsIn } from './actions.ts';
import { chanceToClear } from './analysis/clear-chance.ts';
import { attackCouldKill } from './fight.ts';
import { CLASSIC_WORLD } from './world.ts';

/** The Samurai, with the Gun and Light armor, against a Vampire of damage 4 and health 14. */
function against(id, amount, visit = {}, player = {}) {
  const forest = { ...CLASSIC_WORLD.lairs.forest, trait: { id, amount } };
  const met = { lair: 'forest', group: 2, killed: 0, monsterHealth: 14, monsterDamage: 4 };
  return samurai({
    world: { ...CLASSIC_WORLD, lairs: { ...CLASSIC_WORLD.lairs, forest } },
    weapon: 'gun',
    armor: 'light',
    health: 10,
    visit: visit && { ...met, engaged: true, ...visit },
    ...player,
  });
}

it.each([
  ['rage', 3, { health: 4, visit: { monsterHealth: 7 } }],
  ['flurry', 1, { health: 4 }],
  ['pierce', 1, { health: 6 }],
  ['armor', 2, { health: 7, visit: { monsterHealth: 9 } }],
  ['armor', 9, { visit: { monsterHealth: 13 } }],
  ['ward', 1, { visit: { monsterHealth: 9 } }],
  ['drain', 2, { health: 7, visit: { monsterHealth: 9 } }],
  ['thief', 1, { health: 7, money: 0 }],
  ['thorns', 1, { health: 6 }],
])('plays a round against %s %i', (id, amount, after) => {
  expect(played(against(id, amount), 'strike').state).toMatchObject(after);
});

it.each(['drain', 'thief'])('lets %s do nothing by a blow that is blocked', (id) => {
  const { beats } = played(against(id, 1, {}, { armor: 'heavy' }), 'strike');
  expect(beats.map(({ event }) => event.kind)).toEqual(['struck', 'hurt']);
});

it.each([
  ['burst', 3, 'strike', 7],
  ['burst', 30, 'strike', 1],
  ['thorns', 30, 'strike', 1],
  ['feast', 4, 'strike', 14],
  ['feast', 40, 'strike', 21],
  ['parting', 4, 'flee', 6],
  ['parting', 40, 'flee', 1],
])('ends a fight with %s %i by %s at health %i', (id, amount, action, health) => {
  expect(played(against(id, amount, { monsterHealth: 1 }), action).state.health).toBe(health);
});

it.each([
  ['ambush', 7, true, 0],
  ['slow', 10, false, 1],
])('tosses no coin against %s', (id, health, deadly, chance) => {
  const before = against(id, 1, { engaged: false });
  const healths = range(20).map(
    (seed) => played({ ...before, seed: `${seed}` }, 'fight').state.health,
  );
  expect(new Set(healths)).toEqual(new Set([health]));
  expect(attackCouldKill({ ...before, health: 3 }, before.visit)).toBe(deadly);
  expect(chanceToClear({ ...before, health: 4 }, 'forest').byGroup[0].value).toBe(chance);
});

it('makes a pack weaker as it thins', () => {
  const visits = range(30).map(
    (seed) => played(against('pack', 1, null, { seed: `${seed}` }), 'forest').state.visit,
  );
  expect(new Set(visits.map(({ group, monsterDamage }) => monsterDamage - group))).toEqual(
    new Set([3]),
  );
  const next = played(against('pack', 1, { monsterHealth: 1, monsterDamage: 5 }), 'strike');
  expect(next.state.visit.monsterDamage).toBe(4);
});

it('loses a run when its last day ends, and not before', () => {
  const eve = samurai({ days: 4, world: { ...CLASSIC_WORLD, lastDay: 5 } });
  expect(played(eve, 'tool-store', 'light', 'cave').state.outcome).toBeNull();
  expect(played(eve, 'cave', 'leave').state.outcome).toBe('snowed-in');
  expect(actionsIn(played(eve, 'safe-house').state)).toEqual([]);
  const last = { ...eve, days: 5 };
  const visit = {
    lair: 'forest',
    group: 1,
    killed: 0,
    monsterHealth: 1,
    monsterDamage: 4,
    engaged: true,
  };
  expect(played({ ...last, visit, prizes: ['Food'] }, 'strike').state.outcome).toBe('snowed-in');
  expect(played({ ...last, visit, prizes: ['Food', 'Water'] }, 'strike').state.outcome).toBe('won');
});
