import type { NpcLevel } from '../games/arena/players.ts';
import type { Outcome } from '../history/filter.ts';

/** Where one player stands in the Arena, with how many matches ended each way. */
export interface PlayerStanding extends Readonly<Record<Outcome, number>> {
  /** Unrounded. */
  readonly rating: number;
  readonly npcWins: Readonly<Record<NpcLevel, number>>;
}
