import { describe, expect, it } from 'vitest';
import { range } from '../../shared/lists.ts';
import {
  act,
  fought,
  PLAIN_LINEUP,
  PLAIN_TABLES,
  staged,
  statsOf,
  type Staging,
} from '../../testing/campaign.ts';
import { applyAction, outcomeOf, start } from './actions.ts';
import { isCost, takersOf } from './changes.ts';
import { SHRINE_IDS } from './content/shrines.ts';
import { foresee, forecast, gridOf } from './forecast.ts';
import { actionsIn, whyNot, whyNotOffer } from './legality.ts';
import { reachableLanes } from './map.ts';
import { drawOffers } from './offers.ts';
import { enemySheets, sheetOf } from './sheets.ts';
import {
  hardshipsAt,
  type CampaignAction,
  type CampaignState,
  type Change,
  type Offer,
} from './state.ts';
import { TABLES } from './tables.ts';

const healths = ({ warband }: CampaignState) => warband.map(({ health }) => health);
const against = (might: number, staging: Staging = {}) =>
  fought(staged({ ...staging, encounter: { might, ...staging.encounter } }));

/** A boss whose rule does nothing to heroes of Wood. */
const BOSS: Staging = {
  encounter: {
    kind: 'boss',
    boss: 'mirror-regent',
    enemies: ['verdant-stag', 'verdant-stag', 'mirror-regent'],
  },
};

function shop(
  changes: Change[],
  staging: Staging = {},
  listPrice = 0,
): CampaignState & { offer: Offer } {
  const offer: Offer = { kind: 'bargain', listPrice, changes, taken: false };
  const phase = {
    kind: 'offers',
    venue: 'market',
    shrine: null,
    offers: [offer],
    picks: null,
    mayLeave: true,
  } as const;
  return { ...staged({ ...staging, phase }), offer };
}

describe('the start', () => {
  it('offers three heroes out of five, three lives and three lands, and then a gift', () => {
    const state = start({ seed: 'A', level: 1 });
    expect([state.lives, new Set(state.houses).size]).toEqual([3, 3]);
    const actions = actionsIn(state);
    expect(actions).toHaveLength(10);
    const mustered = act(state, actions[0] as CampaignAction).state;
    expect(mustered.warband).toHaveLength(3);
    expect(mustered.phase).toMatchObject({ venue: 'gift', offers: { length: 3 } });
  });

  it.each([0, 11, 1.5])('refuses level %d', (level) => {
    expect(() => start({ seed: 'A', level })).toThrow('A level is a whole number from 1 to 10');
  });

  it('draws a map on which every stop can be reached, and no paths cross', () => {
    for (const number of range(50)) {
      const state = start({ seed: `MAP${number}`, level: 1 });
      expect(reachableLanes(state)).toEqual([...range(4).map(() => [0, 1, 2]), [0]]);
      for (const [left, middle, right] of state.map.slice(0, 3)) {
        expect(left?.next.includes(1)).toBe(!middle?.next.includes(0));
        expect(right?.next.includes(1)).toBe(!middle?.next.includes(2));
      }
    }
  });
});

describe('after a battle', () => {
  it('a win gives coins and three rewards of different kinds', () => {
    const { state } = against(80);
    expect(state).toMatchObject({
      coins: 20,
      lives: 3,
      phase: { venue: 'reward', picks: 1, mayLeave: false },
    });
    expect(
      state.phase.kind === 'offers' && new Set(state.phase.offers.map(({ kind }) => kind)).size,
    ).toBe(3);
  });

  it('an elite gives its relic too', () => {
    expect(against(80, { encounter: { kind: 'elite', prize: 'whetstone' } }).state.relics).toEqual([
      'whetstone',
    ]);
  });

  it('a draw gives and costs nothing, and a loss costs a life', () => {
    expect(against(100).state).toMatchObject({ coins: 0, lives: 3, phase: { kind: 'map' } });
    expect(against(120).state).toMatchObject({ coins: 0, lives: 2, phase: { kind: 'map' } });
    expect(outcomeOf(against(120, { lives: 1 }).state)).toBe('lost');
  });

  it('wounds carry over, the fallen get up, and those who sat out recover more', () => {
    const { state } = against(80, {
      members: [{}, { health: 10 }, { health: 80 }, { health: 30 }],
    });
    expect(healths(state)).toEqual([65, 25, 45, 80]);
    expect(fought(staged({ warband: state.warband })).match.fighters.a[0].healthAtStart).toBe(260);
  });

  it('a boss that is not beaten takes a life, and waits, worn down', () => {
    const { state } = against(100, BOSS);
    expect(state).toMatchObject({ lives: 2, phase: { kind: 'battle', tries: 1 } });
    expect(healths(state)).toEqual([65, 65, 65]);
    expect(statsOf(fought(state), 'b', 'health')).toEqual([360, 360, 360]);
  });

  it('a beaten boss gives a relic, a bounty if it fell, and the next land', () => {
    const { state } = against(80, { ...BOSS, wrath: 5 });
    expect(state).toMatchObject({ coins: 65, phase: { venue: 'spoils' } });
    const next = act(state, { type: 'take', offer: 0 }).state;
    expect(next).toMatchObject({
      act: 1,
      path: [],
      wrath: 0,
      relics: { length: 1 },
      phase: { kind: 'map' },
    });
    expect(healths(next)).toEqual([100, 100, 100]);
    expect(against(80, { ...BOSS, members: [{}, {}, { health: 1 }] }).state.coins).toBe(40);
    expect(outcomeOf(against(80, { ...BOSS, act: 2 }).state)).toBe('won');
  });
});

describe('an offer', () => {
  it('is paid for, and can be taken once', () => {
    const { state } = act(shop([{ kind: 'lives', amount: 1 }], { coins: 50 }, 20), {
      type: 'take',
      offer: 0,
    });
    expect(state).toMatchObject({ coins: 30, lives: 4 });
    expect(actionsIn(state)).toEqual([{ type: 'leave' }]);
  });

  it('replaces a hero only in a full warband', () => {
    const recruit: Change[] = [{ kind: 'recruit', hero: 'tide-king', rank: 2 }];
    expect(act(shop(recruit), { type: 'take', offer: 0 }).state.warband).toHaveLength(4);
    const full = shop(recruit, { members: [{}, {}, {}, {}, {}] });
    expect(whyNot(full, { type: 'take', offer: 0 })?.message).toBe(
      'Choose a hero of the warband for this.',
    );
    const { warband } = act(full, { type: 'take', offer: 0, hero: 'kraken' }).state;
    expect(warband.map(({ id }) => id)).toEqual([
      'barkhide',
      'elder-oak',
      'iron-marshal',
      'old-tusk',
      'tide-king',
    ]);
  });

  it('changes the chosen hero alone, and the sheet says why', () => {
    const changes: Change[] = [
      { kind: 'rank', amount: 5 },
      { kind: 'temper', who: 'chosen', stat: 'attack', percent: 50 },
      { kind: 'element', element: 'Fire' },
      { kind: 'learn', trait: 'tide-king' },
      { kind: 'health', who: 'chosen', amount: -200 },
    ];
    const before = shop(changes);
    const { state } = act(before, { type: 'take', offer: 0, hero: 'kraken' });
    expect(state.warband.slice(1)).toEqual(before.warband.slice(1));
    expect(state.warband.map((member) => sheetOf(state, member))[0]).toMatchObject({
      hero: { element: 'Fire' },
      rank: 3,
      health: 1,
      stats: { health: 480, attack: 90 },
      boosts: [{ source: 'rule:rank' }, { source: 'rule:rank' }, { source: 'rule:temper' }],
      traits: [{ id: 'kraken' }, { id: 'tide-king', rank: 3 }],
    });
  });

  it.each([
    [shop([], { coins: 5 }, 20), 'This costs 20 coins, and you have 5.'],
    [shop([{ kind: 'coins', amount: -35 }]), 'This costs 35 coins, and you have 0.'],
    [shop([{ kind: 'lives', amount: -1 }], { lives: 1 }), 'You cannot give up your last life.'],
    [
      shop([{ kind: 'relic', relic: 'blood-crown' }], { lives: 1 }),
      'You cannot give up your last life.',
    ],
    [shop([{ kind: 'lives', amount: 1 }], { lives: 5 }), 'You cannot hold any more lives.'],
    [shop([{ kind: 'health', who: 'all', amount: 9 }], { coins: 9 }, 9), 'Nobody is wounded.'],
    [shop([{ kind: 'dismiss' }]), 'A warband needs at least three heroes.'],
    [shop([{ kind: 'rank', amount: -1 }]), 'No hero of the warband can take this.'],
  ])('says why it cannot be taken: %#', (state, message) => {
    expect(whyNotOffer(state, state.offer)?.message).toBe(message);
    expect(actionsIn(state)).toEqual([{ type: 'leave' }]);
  });

  it.each(SHRINE_IDS)('at the shrine %s has a price and a gain', (id) => {
    const shrines = SHRINE_IDS.filter((other) => other !== id);
    const members = [{ rank: 2 }, {}, {}, { element: 'Fire' } as const];
    const state = staged({ shrines, members, coins: 90, relics: ['whetstone'] });
    const { shrine, offers } = drawOffers(state, 'shrine');
    expect(shrine).toBe(id);
    expect(offers.flatMap(({ changes }) => changes.slice(0, 2).map(isCost))).toEqual([true, false]);
    expect(offers.flatMap((offer) => takersOf(state, offer))).not.toEqual([]);
  });
});

describe('an action that is not possible', () => {
  it.each([
    [{ type: 'fight', lineup: ['kraken', 'kraken', 'barkhide'] }, 'campaign-heroes'],
    [{ type: 'fight', lineup: ['kraken', 'tide-king', 'barkhide'] }, 'campaign-heroes'],
    [{ type: 'fight', lineup: ['kraken', 'barkhide'] }, 'campaign-action'],
    [{ type: 'go', lane: 0 }, 'campaign-action'],
    ['fight', 'campaign-action'],
    [null, 'campaign-action'],
  ])('is refused, and has no forecast: %j', (action, code) => {
    expect(applyAction(staged(), action as CampaignAction)).toMatchObject({
      ok: false,
      error: { code },
    });
    expect(forecast(staged(), action as CampaignAction)).toBeUndefined();
  });

  it('includes a lane with no path to it', () => {
    expect(whyNot(staged({ phase: { kind: 'map' } }), { type: 'go', lane: 2 })?.code).toBe(
      'campaign-path',
    );
  });

  it('includes every one, once the run is abandoned', () => {
    const { state } = act(staged(), 'abandon');
    expect([outcomeOf(state), actionsIn(state)]).toEqual(['abandoned', []]);
    expect(applyAction(state, 'abandon')).toMatchObject({ error: { code: 'run-over' } });
  });
});

describe('the forecast', () => {
  it('gives exact chances where the environment is hidden', () => {
    // Wood feeds Fire, and Water counters it. Water feeds Wood, and Metal counters it, by too little to matter.
    const state = staged({ enemyElement: 'Fire', encounter: { environment: null } });
    expect(forecast(state, { type: 'fight', lineup: PLAIN_LINEUP })).toEqual({
      win: 0.2,
      draw: 0.6,
      loss: 0.2,
    });
    expect(foresee(state, PLAIN_LINEUP)).toMatchObject({ risk: 0.2, cases: { length: 5 } });
    expect(gridOf(state)[0]?.cells[0]).toMatchObject({
      certain: null,
      chances: { won: 0.2, lost: 0.2, 'both-fall': 0.6 },
    });
  });

  it('gives exact chances where the order is hidden', () => {
    const heroes = {
      ...PLAIN_TABLES.heroes,
      'tide-king': { ...PLAIN_TABLES.heroes['tide-king'], attack: 500 },
    };
    const state = staged({
      tables: { ...PLAIN_TABLES, heroes },
      members: [{}, { rank: 2 }],
      encounter: { enemies: ['verdant-stag', 'tide-king', 'verdant-stag'], orderHidden: true },
    });
    expect(foresee(state, PLAIN_LINEUP)).toMatchObject({
      win: 0,
      draw: 0.5,
      loss: 0.5,
      pairs: [
        { certain: 'both-fall' },
        { chances: { won: 0.5, lost: 0.5 }, healthLeft: { least: 0, most: 18 } },
        {},
      ],
    });
  });

  it('shows each hero in the grid alone, with its wounds', () => {
    const state = staged({ members: [{ health: 50 }, { element: 'Water' }, { rank: 2 }] });
    expect(gridOf(state).map(({ cells }) => cells.map(({ certain }) => certain).join())).toEqual([
      'lost,lost,lost',
      'both-fall,both-fall,both-fall',
      'won,won,won',
    ]);
  });
});

describe('a level', () => {
  const { hardships } = TABLES;

  it('adds one hardship to those before it', () => {
    expect(range(10).map((below) => hardshipsAt(below + 1).length)).toEqual(range(10));
  });

  it.each([
    ['elite', 2, 'proud-elites'],
    ['boss', 6, 'warlords'],
    ['battle', 8, 'hardened-foes'],
  ] as const)('strengthens each %s from level %d', (kind, level, id) => {
    const { encounter } = fought(staged({ encounter: { kind } }));
    const healthAt = (one: number) =>
      enemySheets(staged({ level: one }), encounter)[0]?.stats.health;
    expect([healthAt(level - 1), healthAt(level)]).toEqual([400, 400 + 4 * hardships[id]]);
  });

  it('thins purses, deepens wounds, lengthens the march and takes a life', () => {
    expect(against(80, { level: 3 }).state.coins).toBe(20 - hardships['lean-purses'] / 5);
    expect(healths(against(100, { level: 5 }).state)[0]).toBe(25 - hardships['deep-wounds']);
    const { state } = against(80, { ...BOSS, level: 9, members: [{}, {}, { health: 1 }] });
    const marched = act(state, { type: 'take', offer: 0 }).state;
    expect(healths(marched)[2]).toBe(25 - hardships['deep-wounds'] + hardships['long-march']);
    expect([9, 10].map((level) => start({ seed: 'A', level }).lives)).toEqual([3, 2]);
  });

  it('hides the environment from level 4, and the order from level 7', () => {
    const hidden = (level: number) => {
      const { map } = start({ seed: 'A', level });
      return [map[0]?.[0]?.encounter?.environment === null, map[4]?.[0]?.encounter?.orderHidden];
    };
    expect([3, 4, 6, 7].map(hidden)).toEqual([
      [false, false],
      [true, false],
      [true, false],
      [true, true],
    ]);
  });
});
