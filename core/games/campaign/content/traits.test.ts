import { describe, expect, it } from 'vitest';
import {
  beats,
  damages,
  fought,
  PLAIN_TABLES,
  staged,
  statsOf,
  type Staging,
} from '../../../testing/campaign.ts';
import { TABLES } from '../tables.ts';
import { HERO_IDS, type HeroId } from './heroes.ts';

type Play = (amount: number, staging?: Staging) => ReturnType<typeof fought>;

/** The trait is learned by a plain hero, first in line unless `slot` says otherwise. */
function playerOf(learned: HeroId, slot = 0): Play {
  return (amount, staging) => {
    const tables = { ...PLAIN_TABLES, traits: { ...PLAIN_TABLES.traits, [learned]: [amount] } };
    const members = [0, 1, 2, 3].map((place) => ({
      // Heroes whose traits are not under test here.
      id: (['kraken', 'barkhide', 'elder-oak', 'old-tusk', 'ash-djinn'] as const).filter(
        (id) => id !== learned,
      )[place],
      learned: place === slot ? learned : null,
      ...staging?.members?.[place],
    }));
    return fought(staged({ ...staging, tables, members }));
  };
}

const WEAK_ENEMIES: Staging = { encounter: { might: 80 } };

const EFFECTS: Record<HeroId, (play: Play) => void> = {
  'jade-mantis': (play) => expect(damages(play(150), 'a').slice(0, 2)).toEqual([100, 40]),
  'verdant-stag'(play) {
    const { state } = play(10, { members: [{}, {}, {}, { health: 5 }] });
    expect(state.warband.map(({ health }) => health)).toEqual([35, 35, 35, 65]);
  },
  barkhide: (play) => expect(play(10).match.pairs[0]).toMatchObject({ closed: 140, fallen: ['b'] }),
  'elder-oak': () =>
    expect(statsOf(playerOf('elder-oak', 1)(25), 'a', 'health')).toEqual([400, 400, 500]),
  'ember-fox'(play) {
    expect(damages(play(40), 'a', 1)[0]).toBe(60);
    expect(damages(play(40, WEAK_ENEMIES), 'a', 1)[0]).toBe(40);
  },
  'ash-djinn': (play) => expect(damages(play(3), 'a').slice(0, 3)).toEqual([40, 43, 46]),
  slagback(play) {
    const wounded = { members: [{ health: 50 }] };
    expect(play(50, wounded).match.pairs[0]?.fallen).toEqual(['a', 'b']);
    expect(play(25, wounded).match.fighters.b[0].healthLeft).toBe(100);
  },
  'cinder-wyrm'(play) {
    expect(play(200, WEAK_ENEMIES).match.events).toMatchObject([
      { kind: 'hurt', target: { side: 'b', slot: 1 }, amount: 100 },
    ]);
    expect(play(200).match.events).toEqual([]);
  },
  'dune-stinger': (play) => expect(damages(play(2), 'b').slice(0, 3)).toEqual([40, 38, 36]),
  'clay-minotaur': (play) => expect(damages(play(50), 'a').slice(5, 7)).toEqual([40, 60]),
  'granite-warden': (play) => expect(damages(play(150), 'b', 1)[0]).toBe(25),
  'old-tusk': (play) => expect(beats(play(15), 'b').slice(0, 4)).toEqual([0, 20, 55, 90]),
  quicksilver: (play) => expect(beats(play(2), 'a').slice(0, 5)).toEqual([0, 20, 39, 57, 75]),
  'silver-wolf': (play) => expect(damages(play(100), 'a').slice(5, 7)).toEqual([40, 80]),
  'iron-marshal': (play) => expect(statsOf(play(20), 'a', 'attack')).toEqual([50, 60, 60]),
  'forge-titan'(play) {
    const battle = play(4);
    expect(damages(battle, 'a')).toEqual([40, 44, 48, 52, 56, 60, 64, 68]);
    expect(damages(battle, 'a', 1)[0]).toBe(72);
  },
  'mist-heron': (play) => expect(damages(play(25), 'b').slice(0, 3)).toEqual([0, 30, 40]),
  'tide-king': (play) => expect(play(25).match.fighters.a[0].healthLeft).toBe(100),
  'black-tortoise'(play) {
    expect(play(20).match.fighters.a[0].healthLeft).toBe(80);
    const { match } = play(20, { members: [{ health: 10 }] });
    expect(match.events).toMatchObject([{ kind: 'raise' }]);
    expect(match.pairs[0]?.fallen).toEqual(['a']);
  },
  kraken(play) {
    const battle = play(50);
    const gap = (slot: number) =>
      beats(battle, 'b', slot)
        .slice(0, 2)
        .reduce((first, second) => second - first);
    expect([0, 1, 2].map(gap)).toEqual([30, 30, 20]);
  },
};

describe.each(HERO_IDS)('the trait of %s', (id) => {
  it('has its effect', () => EFFECTS[id](playerOf(id)));

  it('grows with each rank', () => {
    const amounts = TABLES.traits[id];
    expect(amounts).toHaveLength(4);
    expect(amounts).toEqual([...new Set(amounts)].sort((one, other) => one - other));
  });
});

it('lets a trait act at its hero’s rank, for an enemy too', () => {
  const tables = { ...PLAIN_TABLES, traits: { ...PLAIN_TABLES.traits, barkhide: [1, 2, 3, 4] } };
  const { match } = fought(
    staged({
      tables,
      members: [{}, { rank: 3 }],
      encounter: { enemies: ['barkhide', 'kraken', 'kraken'], rank: 2 },
    }),
  );
  const acts = new Set(
    match.events.map(({ owner, source, amount }) => `${owner.side} ${source} ${amount}`),
  );
  expect([...acts]).toEqual(['b trait:barkhide:2 2', 'a trait:barkhide:3 3']);
});
