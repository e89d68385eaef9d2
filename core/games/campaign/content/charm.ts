import type { Element } from '../../../battle/elements.ts';
import type { Relation } from '../../../battle/factors.ts';
import type { Hero, Slot, Stat } from '../../../battle/hero.ts';
import type { Power } from '../../../battle/powers.ts';

/** Where one fighter stands as a battle is set up. */
export interface Stand {
  readonly hero: Hero;
  readonly slot: Slot;
  /** None in the grid, where each hero is shown alone. */
  readonly mates: readonly Hero[];
  readonly opponent: Hero;
  readonly environment: Element;
  /** The percentage of its health that it lacks. */
  readonly wounds: number;
  readonly opponentWounds: number;
  /** Gives it a factor: 15 is × 1.15. For speed, less is faster. */
  give(stat: Stat, percent: number): void;
}

/** What a trait, a relic or a boss does to one fighter. */
export interface Charm extends Omit<Power, 'id'> {
  readonly boost?: (stand: Stand) => void;
  readonly ignores?: readonly Relation[];
}

/** What a relic or a boss does to each fighter of its own side, and of the other. */
export interface Influence {
  readonly own?: Charm;
  readonly other?: Charm;
}

/** The numbers of a relic, a boss or a shrine. Its description takes them under the same names. */
export interface Figures {
  /** The size of its effect. */
  readonly amount: number;
  /** A threshold or a cap, where it has one. */
  readonly limit: number;
  /** The size of its price: 0 if it has none. */
  readonly cost: number;
}

export function share(value: number, percent: number): number {
  return (value * percent) / 100;
}

export function plus(value: number, percent: number): number {
  return share(value, 100 + percent);
}

export function giveMight(stand: Stand, percent: number): void {
  stand.give('health', percent);
  stand.give('attack', percent);
}

export function countMates({ mates }: Stand, counts: (mate: Element) => boolean): number {
  return mates.reduce((count, { element }) => count + Number(counts(element)), 0);
}
