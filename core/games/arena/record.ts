import type { Side, Sides } from '../../shared/sides.ts';
import type { Moment } from '../../shared/time.ts';
import type { MatchSetup } from '../../battle/match.ts';
import type { NpcLevel } from './players.ts';

/** The open part of a Draft. */
export interface Draft {
  /** The side that won the coin, and so bans and picks first. */
  readonly first: Side;
  /** Heroes' names in the order taken: two bans, then six picks. */
  readonly steps: readonly string[];
}

/** The facts of one match: enough to replay it and to review it. */
export interface MatchRecord {
  readonly time: Moment;
  readonly players: Sides<string>;
  /** A guest and the NPC have none. */
  readonly playerIds?: Sides<string | undefined>;
  readonly setup: MatchSetup;
  readonly npc?: { readonly side: Side; readonly level: NpcLevel };
  /** Names the heroes that were on offer. */
  readonly rosterHash?: string;
  readonly draft?: Draft;
}
