import { isUpgrade, pickUp, spoilsOf, type Belongings } from '../belongings.ts';
import { costOfKill, monsterBlow } from '../blows.ts';
import {
  GEAR_IDS,
  LAIR_IDS,
  PRIZES,
  SLOTS,
  gearFor,
  type CharacterStats,
  type GearId,
  type LairId,
  type Prize,
} from '../tables.ts';
import type { World } from '../world.ts';

/** A way to other belongings: the loadout that it leads to, and the coins that it adds. */
export interface Change {
  readonly loadout: number;
  readonly coins: number;
}

/** One lair, as one loadout meets it. */
export interface Matchup {
  readonly lair: LairId;
  readonly largestGroup: number;
  /** Its prize as a set of prizes: 0 where it has none. */
  readonly prize: number;
  /** For each damage that a monster can have: its blow, and the health that killing it costs. */
  readonly monsters: readonly { readonly blow: number; readonly cost: number }[];
  readonly spoils: readonly (Change & { readonly chance: number })[];
}

/** What the rules say of one weapon and armor, worked out once so that the search is arithmetic. */
export interface Loadout {
  readonly held: Belongings;
  /** Coins beyond the price of the best gear buy nothing. */
  readonly usefulMoney: number;
  readonly purchases: readonly Change[];
  readonly matchups: readonly Matchup[];
}

const ALL_BELONGINGS: readonly Belongings[] = [null, ...gearFor('weapon')].flatMap((weapon) =>
  [null, ...gearFor('armor')].map((armor) => ({ weapon, armor, money: 0 })),
);

export function loadoutIndex({ weapon, armor }: Belongings): number {
  return ALL_BELONGINGS.findIndex((held) => held.weapon === weapon && held.armor === armor);
}

/** Prizes as one bit each. */
export function prizeSet(prizes: readonly Prize[]): number {
  return prizes.reduce((set, prize) => set | (1 << PRIZES.indexOf(prize)), 0);
}

/** In the order of `loadoutIndex`. */
export function loadoutsOf(character: CharacterStats, world: World): Loadout[] {
  return ALL_BELONGINGS.map((held) => {
    const priceOf = (gear: GearId): number => world.prices[gear] ?? 0;
    const upgrades = GEAR_IDS.filter((gear) => gear in world.prices && isUpgrade(held, gear));
    const finest = SLOTS.flatMap((slot) =>
      gearFor(slot)
        .filter((gear) => upgrades.includes(gear))
        .slice(-1),
    );
    return {
      held,
      usefulMoney: finest.reduce((total, gear) => total + priceOf(gear), 0),
      purchases: upgrades.map((gear) => ({
        loadout: loadoutIndex(pickUp(held, { kind: 'gear', gear })),
        coins: -priceOf(gear),
      })),
      matchups: LAIR_IDS.map((lair) => matchupOf(world, character, held, lair)),
    };
  });
}

function matchupOf(
  world: World,
  character: CharacterStats,
  held: Belongings,
  lair: LairId,
): Matchup {
  const table = world.lairs[lair];
  const { largestGroup, prize, damages, health } = table;
  return {
    lair,
    largestGroup,
    prize: prizeSet(prize === null ? [] : [prize]),
    monsters: damages.map((damage) => ({
      blow: monsterBlow(held, table, damage),
      cost: costOfKill({ ...held, character }, table, health, damage),
    })),
    spoils: spoilsOf(world, lair).map(({ drop, chance }) => {
      const after = pickUp(held, drop);
      return { loadout: loadoutIndex(after), coins: after.money, chance };
    }),
  };
}
