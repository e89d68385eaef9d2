import type { Hero } from '../battle/hero.ts';
import type { Notice } from '../shared/result.ts';
import type { RosterEdit } from './edit.ts';
import type { HeroChange } from './import.ts';
import type { Roster, Table } from './roster.ts';

/** One of the player's lists, as the game shows it. */
export interface HeroListState extends Roster {
  /** Grows with each change. */
  readonly revision: number;
  /** Why the file as a whole cannot be used. */
  readonly failure: Notice | null;
  readonly tables: readonly Table[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** How many heroes the last good list has, if there is one to restore. */
  readonly lastGood: number | null;
}

export type HeroListAction =
  | RosterEdit
  | { readonly kind: 'balance'; readonly changes: readonly HeroChange[] }
  | { readonly kind: 'replace'; readonly heroes: readonly Hero[] }
  | { readonly kind: 'restore-stock' }
  | { readonly kind: 'restore-last-good' }
  | { readonly kind: 'restore-kept'; readonly id: string }
  | { readonly kind: 'undo' }
  | { readonly kind: 'redo' };

/** What changes a list so widely that the one from before it is kept. */
export const SWEEPS = ['balance', 'import', 'restore', 'overwrite'] as const;
export type Sweep = (typeof SWEEPS)[number];

export interface KeptList {
  readonly id: string;
  readonly before: Sweep;
  /** "2021-06-14 13:05:09", on the player's clock. */
  readonly time: string;
  readonly heroes: number;
  /** The name that its roster had, unless it was ListHero.txt. */
  readonly roster?: string;
}

/** A hero's name, and the id of its figure in the gallery. */
export type FigureChoice = readonly [string, string];
