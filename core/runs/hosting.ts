import * as v from 'valibot';
import type { Signature } from '../players/identity.ts';
import { signatureSchema } from '../players/schemas.ts';

/** Who plays one side of a match: a person, or one of the game's NPC levels. */
export type Seat<Level extends string = string> = Signature | { readonly level: Level };

/** A game that can play single matches for another, which knows no more of it than this. */
export interface Host {
  readonly id: string;
  readonly levels: readonly string[];
  /** What holds for every match, such as the heroes on offer. */
  readonly termsSchema: v.GenericSchema;
  /** What it saves while a match is under way. */
  readonly moveSchema: v.GenericSchema;
}

export function seatSchema<Level extends string>(
  level: v.GenericSchema<unknown, Level>,
): v.GenericSchema<unknown, Seat<Level>> {
  return v.union([v.object({ level }), signatureSchema]);
}

/** Undefined for a person. */
export function levelIn<Level extends string>(seat: Seat<Level>): Level | undefined {
  return 'level' in seat ? seat.level : undefined;
}
