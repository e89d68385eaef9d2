import type { Hero } from '../battle/hero.ts';
import type { RosterEdit } from './edit.ts';
import type { Roster } from './roster.ts';

/** The player's own list, as the game shows it. */
export interface HeroListState extends Roster {
  /** Grows with each change. */
  readonly revision: number;
  /** Why the file as a whole cannot be used. */
  readonly failure: string | null;
  readonly canUndo: boolean;
  /** How many heroes the last good list has, if there is one to restore. */
  readonly lastGood: number | null;
}

export type HeroListAction =
  | RosterEdit
  | { readonly kind: 'replace'; readonly heroes: readonly Hero[] }
  | { readonly kind: 'restore-stock' }
  | { readonly kind: 'restore-last-good' }
  | { readonly kind: 'undo' };

/** A hero's name, and the id of its figure in the gallery. */
export type FigureChoice = readonly [string, string];
