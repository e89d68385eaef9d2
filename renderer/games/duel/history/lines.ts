import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
import type { Side, Sides } from '../../../../core/shared/sides.ts';
import type { Moment } from '../../../../core/shared/time.ts';

/** A game of either Duel, as History lists it. */
export interface GameLine {
  readonly played: Moment;
  readonly player: string;
  /** Its longest streak, and whose. */
  readonly streak: number;
  readonly champion: Entrant;
}

export interface FightLine {
  readonly number: number;
  readonly fighters: Sides<Entrant>;
  /** Null if it was left unfinished. */
  readonly winner: Side | null;
  /** The winner's hit points afterwards, and what a fresh creature has. */
  readonly left: number;
  readonly full: number;
  readonly onreview?: (() => void) | undefined;
}
