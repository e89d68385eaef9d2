import { range } from '../../shared/lists.ts';
import type { Trait } from './traits.ts';

export const CHARACTER_IDS = ['samurai', 'archer', 'paladin'] as const;
export type CharacterId = (typeof CHARACTER_IDS)[number];

export interface CharacterStats {
  readonly damage: number;
  readonly health: number;
  readonly money: number;
}

export const CHARACTERS: Readonly<Record<CharacterId, CharacterStats & { readonly name: string }>> =
  {
    samurai: { name: 'Samurai', damage: 5, health: 21, money: 15 },
    archer: { name: 'Archer', damage: 7, health: 18, money: 20 },
    paladin: { name: 'Paladin', damage: 8, health: 24, money: 5 },
  };

export const PRIZES = ['Food', 'Firewood', 'Water'] as const;
export type Prize = (typeof PRIZES)[number];

/** In the order of their numbers on the map. */
export const PLACE_IDS = ['safe-house', 'cave', 'forest', 'river', 'tool-store', 'mine'] as const;
export type PlaceId = (typeof PLACE_IDS)[number];

/** The days that a visit takes. */
export function daysAt(place: PlaceId): number {
  return place === 'tool-store' ? 0 : 1;
}

/** The places with monsters. */
export const LAIR_IDS = ['cave', 'forest', 'river', 'mine'] as const satisfies readonly PlaceId[];
export type LairId = (typeof LAIR_IDS)[number];
// prettier-ignore
export type Monster =
  | 'Zombie' | 'Vampire' | 'Bear' | 'Snake'
  | 'Bat' | 'Goblin' | 'Spider' | 'Porcupine' | 'Wisp'
  | 'Wolf' | 'Lynx' | 'Owl' | 'Stag' | 'Ghost'
  | 'Mammoth' | 'Golem' | 'Boar' | 'Harpy';

export interface Lair {
  readonly monster: Monster;
  readonly trait?: Trait;
  readonly smallestGroup: number;
  readonly largestGroup: number;
  /** Each monster has one of these, with equal chances. */
  readonly damages: readonly number[];
  readonly health: number;
  /** Coins for a kill, or a draw from `DROPS`. */
  readonly reward: number | 'loot';
  readonly prize: Prize | null;
}

// prettier-ignore
export const LAIRS: Readonly<Record<LairId, Lair>> = {
  cave:   { monster: 'Zombie',  smallestGroup: 1, largestGroup: 3, damages: [3],          health: 10, reward: 4,      prize: 'Food' },
  forest: { monster: 'Vampire', smallestGroup: 1, largestGroup: 3, damages: [4],          health: 14, reward: 7,      prize: 'Firewood' },
  river:  { monster: 'Bear',    smallestGroup: 1, largestGroup: 3, damages: [7],          health: 20, reward: 12,     prize: 'Water' },
  mine:   { monster: 'Snake',   smallestGroup: 1, largestGroup: 5, damages: [3, 4, 5, 6], health: 12, reward: 'loot', prize: null },
};

/** The sizes that a lair's group can have, each as likely as the next. */
export function groupsIn({ smallestGroup, largestGroup }: Lair): number[] {
  return range(largestGroup - smallestGroup + 1).map((index) => smallestGroup + index);
}

export function isLair(place: PlaceId): place is LairId {
  return place in LAIRS;
}

export const SLOTS = ['weapon', 'armor'] as const;
export type Slot = (typeof SLOTS)[number];

/** Weapons, then armor, each from the weakest. */
export const GEAR_IDS = ['gun', 'sword', 'rifle', 'light', 'medium', 'heavy'] as const;
export type GearId = (typeof GEAR_IDS)[number];

export interface Gear {
  readonly slot: Slot;
  /** The damage that a weapon adds, or that an armor blocks. */
  readonly bonus: number;
  readonly price: number;
}

export const GEAR: Readonly<Record<GearId, Gear>> = {
  gun: { slot: 'weapon', bonus: 2, price: 25 },
  sword: { slot: 'weapon', bonus: 3, price: 35 },
  rifle: { slot: 'weapon', bonus: 7, price: 45 },
  light: { slot: 'armor', bonus: 1, price: 15 },
  medium: { slot: 'armor', bonus: 3, price: 25 },
  heavy: { slot: 'armor', bonus: 5, price: 40 },
};

export function gearFor(slot: Slot): GearId[] {
  return GEAR_IDS.filter((gear) => GEAR[gear].slot === slot);
}

export type Drop =
  | { readonly kind: 'gear'; readonly gear: GearId }
  | { readonly kind: 'money'; readonly coins: number }
  | { readonly kind: 'nothing' };

export interface DropShare {
  readonly drop: Drop;
  /** Of its group. */
  readonly percent: number;
}

export interface DropGroup {
  readonly name: 'Weapon' | 'Armor' | 'Money' | 'Nothing';
  readonly percent: number;
  readonly drops: readonly DropShare[];
}

function gearDrop(gear: GearId, percent: number): DropShare {
  return { drop: { kind: 'gear', gear }, percent };
}

function moneyDrop(coins: number, percent: number): DropShare {
  return { drop: { kind: 'money', coins }, percent };
}

// prettier-ignore
export const DROPS: readonly DropGroup[] = [
  { name: 'Weapon',  percent: 15, drops: [gearDrop('rifle', 20), gearDrop('sword', 30), gearDrop('gun', 50)] },
  { name: 'Armor',   percent: 15, drops: [gearDrop('heavy', 20), gearDrop('medium', 30), gearDrop('light', 50)] },
  { name: 'Money',   percent: 25, drops: [moneyDrop(10, 20), moneyDrop(5, 30), moneyDrop(1, 50)] },
  { name: 'Nothing', percent: 45, drops: [{ drop: { kind: 'nothing' }, percent: 100 }] },
];
