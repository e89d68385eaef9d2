import { counters, ELEMENTS, feeds, type Element } from '../../../battle/elements.ts';
import type { CampaignState, Change } from '../state.ts';
import { countMates, giveMight, plus, share, type Figures, type Influence } from './charm.ts';

/** What relics change outside the blows of a battle. Those of all relics add up. */
export interface Perks {
  /** Any stop of the next row can be reached. */
  readonly roams: number;
  readonly reveals: number;
  readonly freeRanks: number;
  readonly traitRanks: number;
  readonly extraRewards: number;
  /** Percentages of a price, and of a victory's coins. */
  readonly discount: number;
  readonly plunder: number;
  /** Percentages of health: for those who fought, those who sat out, and all at each stop. */
  readonly recovery: number;
  readonly rest: number;
  readonly refreshment: number;
}

export interface Relic extends Influence, Partial<Perks> {
  /** The clock, in ticks. The shortest counts. */
  readonly limit?: number;
  readonly drawsWin?: boolean;
  /** The environment, given the first hero's element. */
  readonly climate?: (first: Element) => Element;
  readonly onGain?: readonly Change[];
}

type Maker = (figures: Figures, state: CampaignState) => Relic;

const OF_ELEMENTS = {
  'ancestral-drum': ({ amount }) => ({
    own: {
      boost: (stand) =>
        giveMight(stand, amount * countMates(stand, (mate) => mate === stand.hero.element)),
    },
  }),
  'jade-chain': ({ amount }) => ({
    own: {
      boost: (stand) =>
        stand.give('attack', amount * countMates(stand, (mate) => feeds(mate, stand.hero.element))),
    },
  }),
  'rivals-knot': ({ amount }) => ({
    own: {
      ignores: ['teammate-counters'],
      boost(stand) {
        const rivals = countMates(stand, (mate) => counters(mate, stand.hero.element));
        stand.give('speed', -amount * rivals);
      },
    },
  }),
  'hunters-prism': ({ amount }) => ({
    own: {
      boost(stand) {
        if (counters(stand.hero.element, stand.opponent.element)) stand.give('attack', amount);
      },
    },
  }),
  'warding-mirror': ({ amount }) => ({
    own: {
      ignores: ['opponent-counters'],
      boost(stand) {
        if (counters(stand.opponent.element, stand.hero.element)) stand.give('health', amount);
      },
    },
    other: { ignores: ['counters-opponent'] },
  }),
  weathervane: ({ amount }) => ({
    climate: (first) => ELEMENTS.find((element) => feeds(element, first)) ?? first,
    own: {
      boost(stand) {
        if (feeds(stand.environment, stand.hero.element)) stand.give('attack', amount);
      },
    },
  }),
  'apple-of-discord': () => ({ other: { ignores: ['teammate-feeds', 'environment-feeds'] } }),
  'motley-banner': ({ amount }) => ({
    own: {
      boost(stand) {
        const [one, other] = stand.mates;
        if (!one || !other || one.element === other.element) return;
        if (countMates(stand, (mate) => mate === stand.hero.element) === 0) {
          stand.give('health', amount);
        }
      },
    },
  }),
} satisfies Record<string, Maker>;

const OF_ORDER = {
  'war-horn': ({ amount }) => ({
    own: {
      boost(stand) {
        if (stand.slot === 0) stand.give('attack', amount);
      },
    },
  }),
  'bramble-snare': ({ amount }) => ({
    own: {
      onOpen(self, foe, field) {
        if (self.slot === 1) field.hurt(foe, share(foe.fullHealth, amount));
      },
    },
  }),
  'last-lantern': ({ amount }) => ({
    own: {
      onOpen(self, _foe, field) {
        if (self.slot !== 2) return;
        const fallen = field.teamOf(self).filter(({ health }) => health === 0).length;
        field.change(self, 'attack', share(self.attack, amount * fallen));
      },
    },
  }),
  'relay-torch': ({ amount }) => ({
    own: {
      onClose(self, _foe, field) {
        const next = field.nextAfter(self);
        if (next && self.health > 0) field.change(next, 'attack', share(self.attack, amount));
      },
    },
  }),
  'ember-urn': ({ amount }) => ({
    own: {
      onClose(self, foe, field) {
        const next = field.nextAfter(foe);
        if (next && self.health === 0) field.hurt(next, share(next.fullHealth, amount));
      },
    },
  }),
  'phoenix-feather': ({ amount }) => ({
    own: {
      onFall(self, _foe, field) {
        if (self.slot !== 2 || self.health > 0 || !field.once()) return;
        field.raise(self, share(self.fullHealth, amount));
      },
    },
  }),
} satisfies Record<string, Maker>;

const OF_CLOCK = {
  'morning-star': ({ amount, limit }) => ({
    own: {
      onStrike: (_self, _foe, field, damage) => (field.now < limit ? plus(damage, amount) : damage),
    },
  }),
  sundial: ({ amount, limit }) => ({
    own: {
      onStrike: (_self, _foe, field, damage) => (field.now < limit ? damage : plus(damage, amount)),
    },
  }),
  'temple-gong': ({ amount }) => ({
    own: { onOpen: (_self, foe, field) => field.delay(foe, amount) },
  }),
  'judges-scales': ({ limit }) => ({ drawsWin: true, limit }),
  'cracked-hourglass': ({ limit, cost }) => ({
    limit,
    other: { boost: (stand) => stand.give('speed', -cost) },
  }),
} satisfies Record<string, Maker>;

const OF_ROAD = {
  'wayfarers-boots': ({ amount }) => ({ roams: 1, refreshment: amount }),
  spyglass: ({ amount }) => ({
    reveals: 1,
    other: { boost: (stand) => stand.give('defense', -amount) },
  }),
  'masters-bellows': ({ amount }) => ({ freeRanks: amount }),
  'guild-seal': ({ amount }) => ({ discount: amount }),
  'tithe-bowl': ({ amount }) => ({ plunder: amount }),
  'healers-satchel': ({ amount }) => ({ recovery: amount }),
  'horn-of-plenty': ({ amount, cost }) => ({ extraRewards: amount, plunder: -cost }),
  'golden-idol': ({ amount, cost }) => ({
    plunder: amount,
    other: { boost: (stand) => stand.give('attack', cost) },
  }),
} satisfies Record<string, Maker>;

const OF_ARMS = {
  whetstone: ({ amount }) => ({
    own: { onStrike: (_self, _foe, _field, damage) => damage + amount },
  }),
  'giants-belt': ({ amount, limit }) => ({
    own: {
      boost(stand) {
        if (stand.hero.speed >= limit) stand.give('attack', amount);
      },
    },
  }),
  'echo-bell': ({ amount, limit }) => ({
    own: {
      onStrike: (self, _foe, _field, damage) =>
        (self.struck + 1) % limit === 0 ? plus(damage, amount) : damage,
    },
  }),
  'leech-fang': ({ amount }) => ({
    own: { afterStrike: (self, _foe, field, damage) => field.heal(self, share(damage, amount)) },
  }),
  'tower-shield': ({ amount }) => ({ own: { boost: (stand) => stand.give('defense', amount) } }),
  'spiked-mail': ({ amount }) => ({
    own: { afterStruck: (self, foe, field) => field.hurt(foe, share(self.defense, amount)) },
  }),
  'tattered-flag': ({ amount }) => ({
    own: { boost: (stand) => stand.give('attack', amount * stand.wounds) },
  }),
  'ancient-scroll': ({ amount }) => ({ traitRanks: amount }),
  'dragons-hoard': ({ amount, limit }, { coins }) => ({
    own: { boost: (stand) => stand.give('health', Math.min(limit, Math.floor(coins / amount))) },
  }),
  'oath-ring': ({ amount }, { tables, warband }) => ({
    own: { boost: (stand) => giveMight(stand, amount * (tables.warband - warband.length)) },
  }),
  'glass-blade': ({ amount, cost }) => ({
    own: {
      boost(stand) {
        stand.give('attack', amount);
        stand.give('health', -cost);
      },
    },
  }),
  'iron-anchor': ({ amount, cost }) => ({
    own: {
      boost(stand) {
        stand.give('health', amount);
        stand.give('speed', cost);
      },
    },
  }),
  'blood-crown': ({ amount, cost }) => ({
    onGain: [{ kind: 'lives', amount: -cost }],
    own: { boost: (stand) => giveMight(stand, amount) },
  }),
  'night-chalice': ({ amount, cost }) => ({
    rest: -cost,
    own: { onClose: (self, _foe, field) => field.heal(self, share(self.fullHealth, amount)) },
  }),
} satisfies Record<string, Maker>;

/** By what they act on. All but the arms bend a rule. */
const FAMILIES = {
  elements: OF_ELEMENTS,
  order: OF_ORDER,
  clock: OF_CLOCK,
  road: OF_ROAD,
  arms: OF_ARMS,
};
export type RelicFamily = keyof typeof FAMILIES;
export const RELIC_FAMILIES = Object.keys(FAMILIES) as readonly RelicFamily[];

export type RelicId = { [Family in RelicFamily]: keyof (typeof FAMILIES)[Family] }[RelicFamily];

const RELICS: Readonly<Record<RelicId, Maker>> = {
  ...OF_ELEMENTS,
  ...OF_ORDER,
  ...OF_CLOCK,
  ...OF_ROAD,
  ...OF_ARMS,
};
export const RELIC_IDS = Object.keys(RELICS) as readonly RelicId[];

export function familyOf(id: RelicId): RelicFamily {
  return RELIC_FAMILIES.find((family) => id in FAMILIES[family]) ?? 'arms';
}

export function relicOf(state: CampaignState, id: RelicId): Relic {
  return RELICS[id](state.tables.relics[id], state);
}

export function hasPrice({ tables }: Pick<CampaignState, 'tables'>, id: RelicId): boolean {
  return tables.relics[id].cost > 0;
}

/** What each of the run's relics adds to a perk. */
export function perkParts(
  state: CampaignState,
  perk: keyof Perks,
): { source: `relic:${RelicId}`; amount: number }[] {
  const parts = [];
  for (const id of state.relics) {
    const amount = relicOf(state, id)[perk];
    if (amount) parts.push({ source: `relic:${id}` as const, amount });
  }
  return parts;
}

export function perkOf(state: CampaignState, perk: keyof Perks): number {
  return state.relics.reduce((total, id) => total + (relicOf(state, id)[perk] ?? 0), 0);
}
