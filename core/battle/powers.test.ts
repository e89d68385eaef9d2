import { describe, expect, it } from 'vitest';
import { bySide } from '../shared/sides.ts';
import { bySlot, type Hero } from './hero.ts';
import { playWith, type Match } from './match.ts';
import { kitOf, NO_EXTRAS, type Extras, type Power } from './powers.ts';
import { eventsUntil, matchState } from './state.ts';

const PLAIN: Hero = {
  name: 'Plain',
  element: 'Wood',
  health: 100,
  attack: 30,
  defense: 5,
  speed: 10,
};

/** Six equal heroes, who fall together at the fourth blow, but for what A's first brings. */
function play(extras: Partial<Extras>, hero: Partial<Hero> = {}): Match {
  const isFirst = (side: string, slot: number) => side === 'a' && slot === 0;
  return playWith(
    {
      teams: bySide((side) => bySlot((slot) => ({ ...PLAIN, ...(isFirst(side, slot) && hero) }))),
      environment: 'Wood',
      limit: 1000,
    },
    bySide((side) => bySlot((slot) => ({ ...NO_EXTRAS, ...(isFirst(side, slot) && extras) }))),
  );
}

const withPower = (hooks: Omit<Power, 'id'>) => play({ kit: kitOf([{ id: 'test', ...hooks }]) });

describe('what a fighter brings', () => {
  it('starts it wounded, with its full health as it was', () => {
    const match = play({ healthPercent: 40 });
    expect(match.fighters.a[0]).toMatchObject({ stats: { health: 100 }, healthAtStart: 40 });
    expect(match.fighters.b[0].healthLeft).toBe(50);
    expect(matchState(match, { slot: 0, landed: 0, over: false }).fighters.a[0].health).toBe(40);
  });

  it('rounds each stat once, after all its factors', () => {
    const boost = { stat: 'attack', percent: 105, source: 'test' } as const;
    const { fighters } = play({ boosts: [boost, boost] }, { defense: 2.5 });
    expect(fighters.a[0].stats).toEqual({ health: 100, attack: 33, defense: 3, speed: 10 });
    expect(fighters.a[0].boosts).toEqual([boost, boost]);
  });

  it('leaves out the relations that it ignores, for it alone', () => {
    const { fighters } = play({ ignored: ['opponent-counters'] }, { element: 'Earth' });
    expect(fighters.a[0].stats.defense).toBe(5);
    expect(fighters.b[0].stats.attack).toBe(33);
  });
});

describe('a power', () => {
  it('changes a blow, and is recorded with that blow', () => {
    const match = withPower({
      onStruck: (_self, _foe, field, damage) => (field.once() ? 0 : damage),
    });
    expect(match.events).toEqual([
      {
        kind: 'soften',
        source: 'test',
        owner: { side: 'a', slot: 0 },
        target: { side: 'a', slot: 0 },
        amount: 25,
        value: 0,
        tick: 0,
        slot: 0,
        landed: 2,
      },
    ]);
    expect(match.blows[1]).toMatchObject({ side: 'b', damage: 0, healthLeft: 100 });
    expect(eventsUntil(match, { slot: 0, landed: 1, over: false })).toEqual([]);
  });

  it('fells a hero in answer to a blow', () => {
    const match = withPower({ afterStruck: (_self, foe, field) => field.hurt(foe, 500) });
    expect(match.pairs[0]).toMatchObject({ closed: 0, fallen: ['b'] });
    expect(matchState(match, { slot: 0, landed: 2, over: false }).standing).toEqual({ a: 3, b: 2 });
  });

  it('fells nobody outside an exchange of blows', () => {
    const match = withPower({
      onClose: (_self, foe, field) => field.hurt(field.nextAfter(foe) ?? foe, 500),
    });
    expect(match.events).toMatchObject([{ target: { side: 'b', slot: 1 }, amount: 99, value: 1 }]);
    const healthAfter = (landed: number) =>
      matchState(match, { slot: 0, landed, over: false }).fighters.b[1].health;
    expect([healthAfter(7), healthAfter(8)]).toEqual([100, 1]);
  });

  it('raises a fallen hero, which healing does not', () => {
    const healed = withPower({ onFall: (self, _foe, field) => field.heal(self, 10) });
    const raised = withPower({ onFall: (self, _foe, field) => field.raise(self, 10) });
    expect([healed.pairs[0]?.fallen, raised.pairs[0]?.fallen]).toEqual([['a', 'b'], ['b']]);
  });

  it('puts off a blow', () => {
    const { blows } = withPower({ onOpen: (_self, foe, field) => field.delay(foe, 15) });
    expect(
      blows.filter(({ side, slot }) => side === 'b' && slot === 0).map(({ tick }) => tick),
    ).toEqual([15, 25]);
  });

  it('cannot stop the clock by speeding a hero up', () => {
    const { events } = withPower({
      onOpen: (self, _foe, field) => field.change(self, 'speed', -50),
    });
    expect(events).toMatchObject([{ kind: 'speed', amount: -9, value: 1 }]);
  });
});
