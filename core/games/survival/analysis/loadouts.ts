import { isUpgrade, pickUp, spoilsOf, type Belongings } from '../belongings.ts';
import { costOfKill, monsterBlow } from '../blows.ts';
import {
  GEAR,
  GEAR_IDS,
  LAIRS,
  LAIR_IDS,
  PRIZES,
  SLOTS,
  gearFor,
  type CharacterStats,
  type LairId,
  type Prize,
} from '../tables.ts';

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
  /** Coins beyond the price of the best gear buy nothing. */
  readonly usefulMoney: number;
  readonly purchases: readonly Change[];
  readonly matchups: readonly Matchup[];
}

const BEST_GEAR = SLOTS.flatMap((slot) => gearFor(slot).slice(-1));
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
export function loadoutsOf(character: CharacterStats): Loadout[] {
  return ALL_BELONGINGS.map((held) => {
    const upgrades = GEAR_IDS.filter((gear) => isUpgrade(held, gear));
    const finest = upgrades.filter((gear) => BEST_GEAR.includes(gear));
    return {
      usefulMoney: finest.reduce((total, gear) => total + GEAR[gear].price, 0),
      purchases: upgrades.map((gear) => ({
        loadout: loadoutIndex(pickUp(held, { kind: 'gear', gear })),
        coins: -GEAR[gear].price,
      })),
      matchups: LAIR_IDS.map((lair) => matchupOf(character, held, lair)),
    };
  });
}

function matchupOf(character: CharacterStats, held: Belongings, lair: LairId): Matchup {
  const { largestGroup, prize, damages, health } = LAIRS[lair];
  return {
    lair,
    largestGroup,
    prize: prizeSet(prize === null ? [] : [prize]),
    monsters: damages.map((damage) => ({
      blow: monsterBlow(held, damage),
      cost: costOfKill({ ...held, character }, health, damage),
    })),
    spoils: spoilsOf(lair).map(({ drop, chance }) => {
      const after = pickUp(held, drop);
      return { loadout: loadoutIndex(after), coins: after.money, chance };
    }),
  };
}
