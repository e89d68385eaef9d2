import type { Hero, Trio } from '../../battle/hero.ts';
import type { Figures } from './content/charm.ts';
import { BOSS_HEROES, HEROES, type BossId, type HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import type { ShrineId } from './content/shrines.ts';

export const ACTS = 3;
export const MAX_RANK = 3;
export const MAX_LEVEL = 10;

/** In order: level 2 adds the first. */
export const HARDSHIPS = [
  'proud-elites',
  'lean-purses',
  'fog',
  'deep-wounds',
  'warlords',
  'ambushes',
  'hardened-foes',
  'long-march',
  'last-stand',
] as const;
export type Hardship = (typeof HARDSHIPS)[number];

export type FightKind = 'battle' | 'elite' | 'boss';
export type StopKind = FightKind | 'tavern' | 'forge' | 'market' | 'camp' | 'shrine';
export type RewardKind = 'recruit' | 'temper' | 'rank' | 'relic' | 'heal' | 'coins';

export function isFight(kind: StopKind): kind is FightKind {
  return kind === 'battle' || kind === 'elite' || kind === 'boss';
}

/** Every number of the rules. Percentages of health are of a hero's full health. */
export interface Tables {
  readonly lives: number;
  readonly mostLives: number;
  readonly coins: number;
  /** How many heroes are on offer at the start, and how many the warband holds. */
  readonly candidates: number;
  readonly warband: number;
  /** In ticks. */
  readonly limit: number;
  /** The percentage of health and attack that each rank above the first adds. */
  readonly rankBonus: number;
  /** In each act. The third rank has to be earned. */
  readonly recruitRanks: Trio<number>;
  /** The health regained after a battle by those who fought, fallen or not, and by the others. */
  readonly recovery: number;
  readonly rest: number;
  /** After a failed try at a boss: the health that the warband regains, and that the boss's team loses. */
  readonly regroup: number;
  readonly wear: number;
  /** For each act, the percentage of its health and attack that an enemy has. */
  readonly might: Readonly<Record<FightKind, Trio<number>>>;
  /** What each row of an act adds to that, before the boss. */
  readonly mightByRow: number;
  /** The chance in 100 that an elite hides something, from the second act on. */
  readonly eliteSecrecy: number;
  /** Each row of an act has its `sure` stops, and the rest drawn from `others`. */
  readonly rows: readonly {
    readonly sure: readonly StopKind[];
    readonly others: readonly StopKind[];
  }[];
  /** Coins for a victory, and for felling the boss itself. */
  readonly winnings: Readonly<Record<FightKind | 'bounty', number>>;
  /** How likely each kind of reward is, against the others. */
  readonly rewardWeights: Readonly<Record<RewardKind, number>>;
  /** The size of what rewards, gifts and stops offer. */
  readonly amounts: Readonly<
    Record<'coins' | 'purse' | 'forage' | 'heal' | 'meal' | 'temper' | 'swift' | 'drill', number>
  >;
  /** A recruit's is for each rank. */
  readonly prices: Readonly<
    Record<
      'recruit' | 'meal' | 'rank' | 'temper' | 'relic' | 'pricedRelic' | 'heal' | 'life',
      number
    >
  >;
  readonly heroes: Readonly<Record<HeroId | BossId, Hero>>;
  /** A trait's amount at each rank, and at the one beyond, which only a relic gives. */
  readonly traits: Readonly<Record<HeroId, readonly number[]>>;
  readonly relics: Readonly<Record<RelicId, Figures>>;
  readonly bosses: Readonly<Record<BossId, Figures>>;
  readonly shrines: Readonly<Record<ShrineId, Figures>>;
  readonly hardships: Readonly<Record<Hardship, number>>;
}

function figures(amount: number, { limit = 0, cost = 0 } = {}): Figures {
  return { amount, limit, cost };
}

/** Version 1 of the rules. Stored runs replay on it, so once released it never changes. */
export const TABLES: Tables = {
  lives: 3,
  mostLives: 5,
  coins: 30,
  candidates: 5,
  warband: 5,
  limit: 1000,
  rankBonus: 10,
  recruitRanks: [1, 2, 2],
  recovery: 25,
  rest: 50,
  regroup: 40,
  wear: 8,
  might: { battle: [80, 91, 99], elite: [90, 100, 109], boss: [88, 99, 112] },
  mightByRow: 2,
  eliteSecrecy: 50,
  rows: [
    { sure: ['battle', 'battle', 'battle'], others: [] },
    { sure: ['tavern'], others: ['shrine', 'forge', 'market', 'battle'] },
    { sure: ['elite', 'battle'], others: ['battle', 'elite', 'shrine'] },
    { sure: ['camp'], others: ['forge', 'market', 'shrine', 'elite'] },
  ],
  winnings: { battle: 20, elite: 32, boss: 40, bounty: 25 },
  rewardWeights: { recruit: 5, temper: 4, rank: 2, relic: 2, heal: 3, coins: 3 },
  amounts: {
    coins: 30,
    purse: 60,
    forage: 35,
    heal: 40,
    meal: 25,
    temper: 12,
    swift: 10,
    drill: 4,
  },
  prices: {
    recruit: 25,
    meal: 12,
    rank: 55,
    temper: 30,
    relic: 65,
    pricedRelic: 45,
    heal: 20,
    life: 70,
  },
  heroes: { ...HEROES, ...BOSS_HEROES },
  traits: {
    'jade-mantis': [140, 190, 240, 290],
    'verdant-stag': [16, 24, 32, 40],
    barkhide: [7, 12, 17, 22],
    'elder-oak': [14, 22, 30, 38],
    'ember-fox': [35, 45, 55, 65],
    'ash-djinn': [4, 7, 9, 11],
    slagback: [28, 40, 52, 64],
    'cinder-wyrm': [180, 260, 340, 420],
    'dune-stinger': [1, 2, 3, 4],
    'clay-minotaur': [40, 60, 80, 100],
    'granite-warden': [60, 90, 120, 150],
    'old-tusk': [14, 20, 26, 32],
    quicksilver: [3, 5, 7, 8],
    'silver-wolf': [50, 80, 110, 140],
    'iron-marshal': [8, 13, 18, 23],
    'forge-titan': [1, 2, 3, 4],
    'mist-heron': [10, 40, 70, 100],
    'tide-king': [16, 22, 28, 34],
    'black-tortoise': [15, 25, 35, 45],
    kraken: [10, 15, 20, 25],
  },
  relics: {
    'ancestral-drum': figures(9),
    'jade-chain': figures(15),
    'rivals-knot': figures(10),
    'hunters-prism': figures(22),
    'warding-mirror': figures(25),
    weathervane: figures(8),
    'apple-of-discord': figures(0),
    'motley-banner': figures(12),
    'war-horn': figures(25),
    'bramble-snare': figures(20),
    'last-lantern': figures(30),
    'relay-torch': figures(20),
    'ember-urn': figures(22),
    'phoenix-feather': figures(15),
    'morning-star': figures(30, { limit: 100 }),
    sundial: figures(22, { limit: 250 }),
    'temple-gong': figures(18),
    'judges-scales': figures(0, { limit: 800 }),
    'cracked-hourglass': figures(0, { limit: 300, cost: 3 }),
    'wayfarers-boots': figures(8),
    spyglass: figures(60),
    'masters-bellows': figures(1),
    'guild-seal': figures(45),
    'tithe-bowl': figures(100),
    'healers-satchel': figures(15),
    'horn-of-plenty': figures(1, { cost: 50 }),
    'golden-idol': figures(200, { cost: 5 }),
    whetstone: figures(5),
    'giants-belt': figures(16, { limit: 28 }),
    'echo-bell': figures(45, { limit: 4 }),
    'leech-fang': figures(8),
    'tower-shield': figures(60),
    'spiked-mail': figures(70),
    'tattered-flag': figures(1),
    'ancient-scroll': figures(1),
    'dragons-hoard': figures(6, { limit: 25 }),
    'oath-ring': figures(8),
    'glass-blade': figures(32, { cost: 18 }),
    'iron-anchor': figures(33, { cost: 20 }),
    'blood-crown': figures(8, { cost: 1 }),
    'night-chalice': figures(28, { cost: 35 }),
  },
  bosses: {
    'mother-briar': figures(6),
    'pyre-sultan': figures(30),
    'barrow-king': figures(5, { limit: 100 }),
    'mirror-regent': figures(35),
    'drowned-admiral': figures(1),
  },
  shrines: {
    'blood-altar': figures(0, { cost: 30 }),
    'reapers-toll': figures(2, { cost: 1 }),
    'parting-pyre': figures(12, { cost: 1 }),
    'wishing-well': figures(0, { cost: 20 }),
    'changing-pool': figures(25, { cost: 40 }),
    'old-master': figures(0, { cost: 10 }),
    'usurers-niche': figures(100, { cost: 6 }),
    'spring-of-years': figures(1, { cost: 5 }),
    'red-stone': figures(50, { cost: 15 }),
    'sleeping-giant': figures(50, { cost: 20 }),
    'magpies-nest': figures(45, { cost: 1 }),
    'chained-stranger': figures(3, { cost: 1 }),
    'whispering-door': figures(8, { cost: 35 }),
    'humble-gate': figures(0, { cost: 1 }),
    'wind-harp': figures(10, { cost: 50 }),
  },
  hardships: {
    'proud-elites': 5,
    'lean-purses': 20,
    fog: 0,
    'deep-wounds': 5,
    warlords: 6,
    ambushes: 0,
    'hardened-foes': 12,
    'long-march': 30,
    'last-stand': 1,
  },
};
