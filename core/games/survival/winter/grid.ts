import { itemAt, range, sum } from '../../../shared/lists.ts';
import { loadoutIndex, loadoutsOf, type Change } from '../analysis/loadouts.ts';
import type { Belongings } from '../belongings.ts';
import type { Fighter } from '../exchange.ts';
import type { CharacterStats } from '../tables.ts';
import type { World } from '../world.ts';

/** One weapon, armor and sum of money. Rows are named by the index of their first cell. */
export interface Row {
  readonly start: number;
  readonly loadout: number;
  /** The same gear with no money. */
  readonly robbed: number;
  /** The rows that the store leads to, all later than this one. */
  readonly purchases: readonly number[];
  /** For each lair, the rows that a kill leads to, and the chance of each. */
  readonly spoils: readonly (readonly { readonly start: number; readonly chance: number }[])[];
}

/** The layout that all of a world's tables share: a row for what is held, and a column for each health. */
export class Grid {
  readonly width: number;
  readonly rows: readonly Row[];
  /** The player with each loadout. */
  readonly fighters: readonly Fighter[];
  /** Every sum that a run can hold is a multiple of this. */
  readonly #coin: number;
  readonly #caps: readonly number[];
  readonly #firstRows: readonly number[];

  constructor(character: CharacterStats, world: World) {
    const loadouts = loadoutsOf(character, world);
    const changes = loadouts.flatMap(({ purchases, matchups }) => [
      ...purchases,
      ...matchups.flatMap(({ spoils }) => spoils),
    ]);
    this.width = character.health + 1;
    this.#coin =
      changes.reduce((coin, { coins }) => gcd(coin, Math.abs(coins)), character.money) || 1;
    this.#caps = loadouts.map(({ usefulMoney }) => usefulMoney / this.#coin);
    this.#firstRows = this.#caps.map((_, loadout) => loadout + sum(this.#caps.slice(0, loadout)));
    this.fighters = loadouts.map(({ held }) => ({ ...held, character, world, health: 0 }));
    this.rows = loadouts.flatMap(({ purchases, matchups }, loadout) =>
      range(itemAt(this.#caps, loadout) + 1).map((purse): Row => {
        const money = purse * this.#coin;
        const after = (change: Change): number => this.#start(change.loadout, money + change.coins);
        return {
          start: this.#start(loadout, money),
          loadout,
          robbed: this.#start(loadout, 0),
          purchases: purchases.filter(({ coins }) => money + coins >= 0).map(after),
          spoils: matchups.map(({ spoils }) => {
            const chances = new Map<number, number>();
            for (const spoil of spoils) {
              chances.set(after(spoil), (chances.get(after(spoil)) ?? 0) + spoil.chance);
            }
            return [...chances].map(([start, chance]) => ({ start, chance }));
          }),
        };
      }),
    );
  }

  newTable(): Float64Array {
    return new Float64Array(this.rows.length * this.width);
  }

  cellOf(held: Belongings, health: number): number {
    return this.#start(loadoutIndex(held), held.money) + health;
  }

  #start(loadout: number, money: number): number {
    const purse = Math.min(Math.floor(money / this.#coin), itemAt(this.#caps, loadout));
    return (itemAt(this.#firstRows, loadout) + purse) * this.width;
  }
}

function gcd(one: number, other: number): number {
  return other === 0 ? one : gcd(other, one % other);
}
