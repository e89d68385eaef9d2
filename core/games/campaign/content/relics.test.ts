import { expect, it } from 'vitest';
import type { Element } from '../../../battle/elements.ts';
import {
  act,
  beats,
  damages,
  fought,
  PLAIN_TABLES,
  staged,
  statsOf,
  type Staging,
} from '../../../testing/campaign.ts';
import { priceOf, Turn } from '../changes.ts';
import { lanesAhead } from '../map.ts';
import { drawOffers } from '../offers.ts';
import type { CampaignState } from '../state.ts';
import { TABLES } from '../tables.ts';
import type { Figures } from './charm.ts';
import { familyOf, hasPrice, RELIC_IDS, type RelicId } from './relics.ts';

/** A staged battle, with the relic under test and these figures. */
type Holding = (figures: Partial<Figures>, staging?: Staging) => CampaignState;

const of = (...elements: Element[]): Staging => ({
  members: elements.map((element) => ({ element })),
});
const WEAK: Staging = { encounter: { might: 80 } };
const own = (state: CampaignState, stat: 'health' | 'attack' | 'defense' | 'speed') =>
  statsOf(fought(state), 'a', stat);
const healths = ({ warband }: CampaignState) => warband.map(({ health }) => health);

const EFFECTS: Record<RelicId, (holding: Holding) => void> = {
  'ancestral-drum'(holding) {
    expect(own(holding({ amount: 10 }), 'attack')).toEqual([60, 60, 60]);
    expect(own(holding({ amount: 10 }, of('Wood', 'Wood', 'Water')), 'attack')).toEqual([
      55, 55, 50,
    ]);
  },
  'jade-chain': (holding) =>
    expect(own(holding({ amount: 20 }, of('Water', 'Wood', 'Fire')), 'attack')).toEqual([
      50, 60, 60,
    ]),
  'rivals-knot': (holding) =>
    expect(own(holding({ amount: 10 }, of('Metal', 'Wood', 'Wood')), 'speed')).toEqual([
      20, 18, 18,
    ]),
  'hunters-prism': (holding) =>
    expect(own(holding({ amount: 20 }, of('Metal')), 'attack')).toEqual([66, 50, 50]),
  'warding-mirror'(holding) {
    const { fighters } = fought(holding({ amount: 25 }, { enemyElement: 'Metal' })).match;
    expect(fighters.a[0].stats).toMatchObject({ health: 500, defense: 10 });
    expect(fighters.b[0].stats.attack).toBe(50);
  },
  weathervane(holding) {
    const { match } = fought(holding({ amount: 10 }, of('Metal')));
    expect(match.setup.environment).toBe('Earth');
    expect(match.fighters.a[0].stats).toMatchObject({ attack: 61, speed: 18 });
  },
  'apple-of-discord'(holding) {
    const battle = fought(
      holding(
        {},
        { enemyElement: 'Fire', encounter: { enemies: ['verdant-stag', 'kraken', 'kraken'] } },
      ),
    );
    expect(battle.match.fighters.b[0]).toMatchObject({ factors: [], stats: { health: 400 } });
  },
  'motley-banner'(holding) {
    expect(own(holding({ amount: 10 }, of('Water', 'Wood', 'Fire')), 'health')[0]).toBe(440);
    expect(own(holding({ amount: 10 }, of('Water', 'Wood', 'Wood')), 'health')[0]).toBe(400);
  },
  'war-horn': (holding) => expect(own(holding({ amount: 20 }), 'attack')).toEqual([60, 50, 50]),
  'bramble-snare': (holding) =>
    expect(fought(holding({ amount: 20 })).match.events).toMatchObject([
      { kind: 'hurt', target: { side: 'b', slot: 1 }, value: 320 },
    ]),
  'last-lantern'(holding) {
    expect(damages(fought(holding({ amount: 30 })), 'a', 2)[0]).toBe(70);
    expect(damages(fought(holding({ amount: 30 }, WEAK)), 'a', 2)[0]).toBe(40);
  },
  'relay-torch'(holding) {
    const battle = fought(holding({ amount: 20 }, WEAK));
    expect([0, 1, 2].map((slot) => damages(battle, 'a', slot)[0])).toEqual([40, 50, 52]);
  },
  'ember-urn': (holding) =>
    expect(fought(holding({ amount: 25 })).match.events).toMatchObject([
      { kind: 'hurt', target: { side: 'b', slot: 1 }, value: 300 },
    ]),
  'phoenix-feather': (holding) =>
    expect(
      fought(holding({ amount: 25 })).match.fighters.a.map(({ healthLeft }) => healthLeft),
    ).toEqual([0, 0, 100]),
  'morning-star': (holding) =>
    expect(damages(fought(holding({ amount: 50, limit: 40 })), 'a').slice(0, 3)).toEqual([
      60, 60, 40,
    ]),
  sundial: (holding) =>
    expect(damages(fought(holding({ amount: 50, limit: 40 })), 'a').slice(0, 3)).toEqual([
      40, 40, 60,
    ]),
  'temple-gong': (holding) =>
    expect(beats(fought(holding({ amount: 15 })), 'b').slice(0, 2)).toEqual([15, 35]),
  'judges-scales': (holding) =>
    expect(fought(holding({ limit: 100 }))).toMatchObject({
      match: { ticks: 100, winner: 'draw' },
      result: 'win',
    }),
  'cracked-hourglass'(holding) {
    const battle = fought(holding({ limit: 200, cost: 5 }, WEAK));
    expect(battle).toMatchObject({
      match: { ticks: 200, survivors: { a: 3, b: 2 } },
      result: 'win',
    });
    expect(statsOf(battle, 'b', 'speed')).toEqual([19, 19, 19]);
  },
  'wayfarers-boots'(holding) {
    const state = holding({ amount: 8 }, { phase: { kind: 'map' }, members: [{ health: 50 }] });
    expect(lanesAhead(state)).toEqual([0, 1, 2]);
    expect(healths(act(state, { type: 'go', lane: 2 }).state)).toEqual([58, 100, 100]);
  },
  spyglass(holding) {
    const { encounter } = fought(staged({ encounter: { environment: null, orderHidden: true } }));
    const state = holding(
      { amount: 50 },
      { phase: { kind: 'map' }, path: [], map: [[{ kind: 'battle', next: [], encounter }]] },
    );
    const arrived = act(state, { type: 'go', lane: 0 }).state;
    expect(arrived.phase).toMatchObject({
      encounter: { environment: expect.any(String), orderHidden: false },
    });
    expect(statsOf(fought(arrived), 'b', 'defense')).toEqual([5, 5, 5]);
  },
  'masters-bellows': (holding) =>
    expect(
      drawOffers(holding({ amount: 1 }), 'forge').offers.filter(({ listPrice }) => listPrice === 0),
    ).toHaveLength(2),
  'guild-seal': (holding) =>
    expect(
      priceOf(holding({ amount: 45 }), { kind: 'life', listPrice: 60, changes: [], taken: false }),
    ).toBe(33),
  'tithe-bowl': (holding) => expect(fought(holding({ amount: 75 }, WEAK)).state.coins).toBe(35),
  'healers-satchel': (holding) =>
    expect(healths(fought(holding({ amount: 15 })).state)).toEqual([40, 40, 40]),
  'horn-of-plenty'(holding) {
    const { state } = fought(holding({ amount: 1, cost: 50 }, WEAK));
    expect(state).toMatchObject({ coins: 10, phase: { venue: 'reward', picks: 2 } });
  },
  'golden-idol'(holding) {
    const battle = fought(holding({ amount: 200, cost: 5 }, WEAK));
    expect([battle.state.coins, statsOf(battle, 'b', 'attack')[0]]).toEqual([60, 42]);
  },
  whetstone: (holding) => expect(damages(fought(holding({ amount: 5 })), 'a')[0]).toBe(45),
  'giants-belt'(holding) {
    expect(own(holding({ amount: 20, limit: 20 }), 'attack')).toEqual([60, 60, 60]);
    expect(own(holding({ amount: 20, limit: 21 }), 'attack')).toEqual([50, 50, 50]);
  },
  'echo-bell': (holding) =>
    expect(damages(fought(holding({ amount: 50, limit: 3 })), 'a').slice(0, 6)).toEqual([
      40, 40, 60, 40, 40, 60,
    ]),
  'leech-fang': (holding) =>
    expect(fought(holding({ amount: 10 })).match.fighters.a[0].healthLeft).toBe(40),
  'tower-shield': (holding) =>
    expect(own(holding({ amount: 60 }), 'defense')).toEqual([16, 16, 16]),
  'spiked-mail': (holding) =>
    expect(fought(holding({ amount: 70 })).match.events[0]).toMatchObject({
      kind: 'hurt',
      target: { side: 'b' },
      amount: 7,
    }),
  'tattered-flag': (holding) =>
    expect(own(holding({ amount: 1 }, { members: [{ health: 60 }] }), 'attack')).toEqual([
      70, 50, 50,
    ]),
  'ancient-scroll'(holding) {
    const state = holding({ amount: 1 }, { members: [{}, { rank: 3 }] });
    const tables = { ...state.tables, traits: { ...state.tables.traits, barkhide: [1, 2, 3, 4] } };
    expect(fought({ ...state, tables }).match.events[0]).toMatchObject({
      source: 'trait:barkhide:4',
      amount: 4,
    });
  },
  'dragons-hoard'(holding) {
    expect(own(holding({ amount: 5, limit: 25 }, { coins: 54 }), 'health')[0]).toBe(440);
    expect(own(holding({ amount: 5, limit: 25 }, { coins: 900 }), 'health')[0]).toBe(500);
  },
  'oath-ring'(holding) {
    expect(own(holding({ amount: 10 }), 'attack')[0]).toBe(60);
    expect(own(holding({ amount: 10 }, { members: [{}, {}, {}, {}, {}] }), 'attack')[0]).toBe(50);
  },
  'glass-blade': (holding) =>
    expect(fought(holding({ amount: 40, cost: 20 })).match.fighters.a[0].stats).toMatchObject({
      attack: 70,
      health: 320,
    }),
  'iron-anchor': (holding) =>
    expect(fought(holding({ amount: 40, cost: 20 })).match.fighters.a[0].stats).toMatchObject({
      health: 560,
      speed: 24,
    }),
  'blood-crown'(holding) {
    const turn = new Turn(holding({ amount: 10, cost: 1 }, { relics: [] }));
    turn.apply({ kind: 'relic', relic: 'blood-crown' });
    expect([turn.state.lives, own(turn.state, 'attack')[0]]).toEqual([2, 55]);
  },
  'night-chalice'(holding) {
    const { state } = fought(
      holding({ amount: 30, cost: 35 }, { ...WEAK, members: [{}, {}, {}, { health: 10 }] }),
    );
    expect(healths(state)).toEqual([95, 95, 95, 25]);
  },
};

it.each(RELIC_IDS)('%s has its effect', (id) => {
  EFFECTS[id]((figures, staging) => {
    const relics = { ...PLAIN_TABLES.relics, [id]: { amount: 0, limit: 0, cost: 0, ...figures } };
    return staged({ tables: { ...PLAIN_TABLES, relics }, relics: [id], ...staging });
  });
});

it('has at least 30 relics, of which a third bend a rule and some have a price', () => {
  expect(RELIC_IDS.length).toBeGreaterThanOrEqual(30);
  expect(RELIC_IDS.filter((id) => familyOf(id) !== 'arms').length * 3).toBeGreaterThanOrEqual(
    RELIC_IDS.length,
  );
  expect(RELIC_IDS.filter((id) => hasPrice({ tables: TABLES }, id)).length).toBeGreaterThanOrEqual(
    5,
  );
});
