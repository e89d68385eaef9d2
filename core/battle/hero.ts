import { itemAt } from '../shared/lists.ts';
import type { Element } from './elements.ts';

export const STATS = ['health', 'attack', 'defense', 'speed'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Record<Stat, number>>;

export const STAT_LIMITS: Readonly<Record<Stat, { min: number; max: number }>> = {
  health: { min: 0.01, max: 1_000_000 },
  attack: { min: 0, max: 1_000_000 },
  defense: { min: 0, max: 1_000_000 },
  speed: { min: 1, max: 1_000_000 },
};

/** Stats have at most two decimals. Speed is the ticks between two blows, so lower is faster. */
export interface Hero extends Stats {
  readonly name: string;
  readonly element: Element;
}

export function byStat(valueOf: (stat: Stat) => number): Stats {
  return {
    health: valueOf('health'),
    attack: valueOf('attack'),
    defense: valueOf('defense'),
    speed: valueOf('speed'),
  };
}

export const SLOTS = [0, 1, 2] as const;
export type Slot = (typeof SLOTS)[number];
export const TEAM_SIZE = SLOTS.length;

export type Trio<Value> = readonly [Value, Value, Value];
/** Three different heroes, in fighting order. */
export type Team = Trio<Hero>;

export function bySlot<Value>(valueOf: (slot: Slot) => Value): Trio<Value> {
  return [valueOf(0), valueOf(1), valueOf(2)];
}

/** For a list that the caller knows to hold three. */
export function trioOf<Value>(values: readonly Value[]): Trio<Value> {
  return bySlot((slot) => itemAt(values, slot));
}
