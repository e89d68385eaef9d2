import {
  DROPS,
  GEAR,
  GEAR_IDS,
  LAIRS,
  type DropGroup,
  type GearId,
  type Lair,
  type LairId,
} from './tables.ts';

/** The tables that one run is played by. */
export interface World {
  readonly lairs: Readonly<Record<LairId, Lair>>;
  /** Of what the store has in stock. */
  readonly prices: Readonly<Partial<Record<GearId, number>>>;
  readonly drops: readonly DropGroup[];
  /** The run is lost if it is not won by the end of this day. */
  readonly lastDay?: number;
}

export const CLASSIC_WORLD: World = {
  lairs: LAIRS,
  prices: Object.fromEntries(GEAR_IDS.map((gear) => [gear, GEAR[gear].price])),
  drops: DROPS,
};

export interface InWorld {
  /** Left out for the classic world. */
  readonly world?: World;
}

export function worldOf({ world }: InWorld): World {
  return world ?? CLASSIC_WORLD;
}
