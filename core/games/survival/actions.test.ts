import { describe, expect, it } from 'vitest';
import { range } from '../../shared/lists.ts';
import { neverFlee, played, playUntil, samurai } from '../../testing/survival.ts';
import { actionsIn, applyAction, outcomeOf, start, type Action, type Step } from './actions.ts';
import type { RunState, Visit } from './state.ts';
import { LAIRS, type LairId } from './tables.ts';

const SEEDS = range(300).map((index) => `SEED-${index}`);

function facing(
  lair: LairId,
  visit: Partial<Visit> = {},
  player: Partial<RunState> = {},
): RunState {
  const { health, damages } = LAIRS[lair];
  const monster = { monsterHealth: health, monsterDamage: Math.max(...damages) };
  return samurai({
    place: lair,
    visit: { lair, group: 1, killed: 0, engaged: true, ...monster, ...visit },
    ...player,
  });
}

function kinds({ beats }: Step): string[] {
  return beats.map(({ event }) => event.kind);
}

describe('travel', () => {
  it.each([
    ['safe-house', 1],
    ['cave', 1],
    ['forest', 1],
    ['river', 1],
    ['tool-store', 0],
    ['mine', 1],
  ] as const)('to the %s takes %i days', (place, days) => {
    expect(played(samurai(), place).state).toMatchObject({ place, days });
  });

  it('to the Safe House restores full health', () => {
    expect(played(samurai({ health: 1 }), 'safe-house').state.health).toBe(21);
  });

  it.each([
    ['cave', [1, 2, 3], [3]],
    ['forest', [1, 2, 3], [4]],
    ['river', [1, 2, 3], [7]],
    ['mine', [1, 2, 3, 4, 5], [3, 4, 5, 6]],
  ] as const)('to the %s meets groups of %j with damage %j', (lair, groups, damages) => {
    const visits = SEEDS.map((seed) => played(samurai({ seed }), lair).state.visit);
    expect(new Set(visits.map((visit) => visit?.group))).toEqual(new Set(groups));
    expect(new Set(visits.map((visit) => visit?.monsterDamage))).toEqual(new Set(damages));
  });

  it('draws the group anew at each visit, whatever happened elsewhere', () => {
    const groupsAfter = (...detour: Action[]): number[] =>
      played(samurai(), ...detour, ...range(20).flatMap((): Action[] => ['river', 'leave']))
        .beats.flatMap(({ event }) => (event.kind === 'met' ? [event.visit] : []))
        .filter(({ lair }) => lair === 'river')
        .map(({ group }) => group);
    expect(new Set(groupsAfter()).size).toBe(3);
    expect(groupsAfter('mine', 'fight', 'flee')).toEqual(groupsAfter());
  });
});

describe('a fight', () => {
  it('opens with a coin, and a monster that wins it strikes before the player can flee', () => {
    const openings = SEEDS.map((seed) => {
      const step = played(facing('river', { engaged: false }, { seed }), 'fight');
      return `${kinds(step).join()} ${step.state.health}`;
    });
    expect(new Set(openings)).toEqual(new Set(['coin 21', 'coin,hurt 14']));
  });

  it('adds the weapon to the blow', () => {
    const { state } = played(facing('river', {}, { weapon: 'sword' }), 'strike');
    expect(state.visit?.monsterHealth).toBe(12);
  });

  it.each([
    ['cave', 'light', 2],
    ['forest', 'light', 3],
    ['river', 'medium', 4],
    ['mine', 'heavy', 1],
    ['cave', 'medium', 0],
    ['cave', 'heavy', 0],
  ] as const)('in the %s, through %s armor, costs %i a blow', (lair, armor, damage) => {
    const { state } = played(facing(lair, {}, { armor, health: 10 }), 'strike');
    expect(state.health).toBe(10 - damage);
  });

  it('pays for a kill, with no blow from the dead, and brings on the next monster', () => {
    const step = played(facing('forest', { group: 2, monsterHealth: 5 }), 'strike');
    expect(kinds(step)).toEqual(['struck', 'killed', 'met']);
    expect(step.state).toMatchObject({
      health: 21,
      money: 22,
      visit: { killed: 1, monsterHealth: 14, engaged: false },
    });
  });

  it.each([
    ['leave', false],
    ['flee', true],
  ] as const)('lets the player %s at no cost', (action, engaged) => {
    const before = facing('river', { engaged, group: 3, killed: 2 }, { money: 39, health: 2 });
    expect(played(before, action).state).toEqual({ ...before, visit: null });
  });

  it('loses the run at health 0', () => {
    const { state } = played(facing('river', {}, { health: 3 }), 'strike');
    expect(state).toMatchObject({ health: 0, outcome: 'died' });
  });

  it.each([
    [21, { health: 7, visit: { monsterHealth: 10 } }],
    [22, { health: 1, visit: null, prizes: ['Water'] }],
  ])('runs on from health %i until a blow could kill', (health, after) => {
    expect(played(facing('river', {}, { health }), 'run-on').state).toMatchObject(after);
  });

  it('runs on for one monster only', () => {
    const { state } = played(facing('cave', { group: 3, engaged: false }), 'run-on');
    expect(state.visit).toMatchObject({ killed: 1, engaged: false });
  });
});

describe('clearing a lair', () => {
  it('wins the run at once with the third prize', () => {
    const before = facing('cave', { monsterHealth: 1 }, { prizes: ['Water', 'Firewood'] });
    expect(played(before, 'strike').state.outcome).toBe('won');
  });

  it('leaves the Mine open, with one drop for each snake', () => {
    const start = played(samurai({ weapon: 'rifle', armor: 'heavy' }), 'mine').state;
    const { actions } = playUntil(start, neverFlee('mine'), ({ visit }) => visit === null);
    const step = played(start, ...actions);
    expect(kinds(step).filter((kind) => kind === 'dropped')).toHaveLength(start.visit?.group ?? 0);
    expect(step.state).toMatchObject({ prizes: [], weapon: 'rifle', armor: 'heavy' });
    expect(applyAction(step.state, 'mine').ok).toBe(true);
  });
});

it('lists every action that plays on, and none once the run is over', () => {
  const state = start({ seed: 'EXAMPLE', character: 'samurai' });
  const places = ['safe-house', 'cave', 'forest', 'river', 'tool-store', 'mine'];
  expect(actionsIn(state)).toEqual(places);
  expect(actionsIn(played(state, 'tool-store').state)).toEqual([...places, 'light']);
  expect(actionsIn(facing('cave'))).toEqual(['strike', 'flee', 'run-on']);
  expect(outcomeOf(state)).toBeNull();
  const givenUp = played(state, 'abandon').state;
  expect([outcomeOf(givenUp), actionsIn(givenUp)]).toEqual(['abandoned', []]);
});

it.each<[string, RunState, Action]>([
  ['place-closed', samurai({ prizes: ['Food'] }), 'cave'],
  ['in-lair', facing('cave'), 'safe-house'],
  ['not-in-store', samurai(), 'light'],
  ['gear-dear', samurai({ place: 'tool-store' }), 'gun'],
  ['no-monster', samurai(), 'strike'],
  ['wrong-turn', facing('cave'), 'fight'],
  ['wrong-turn', facing('cave', { engaged: false }), 'strike'],
  ['deadly-blow', facing('river', { engaged: false }, { health: 7 }), 'run-on'],
  ['run-over', samurai({ outcome: 'died' }), 'safe-house'],
])('refuses with %s', (code, state, action) => {
  expect(applyAction(state, action)).toMatchObject({ error: { code } });
});
