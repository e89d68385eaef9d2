import { itemAt, range } from '../../../shared/lists.ts';
import type { Creature } from '../creatures/creature.ts';

/** Far below what a double can add to 1, so leaving it out changes no digit that matters. */
const NEGLIGIBLE = 1e-30;

/** The chance of each damage that one blow can deal. */
function blowChances({
  baseDamage: { min, max },
  prospects: { boost },
}: Creature): Map<number, number> {
  const chances = new Map<number, number>();
  const add = (damage: number, percent: number): void => {
    chances.set(damage, (chances.get(damage) ?? 0) + percent / 100 / (max - min + 1));
  };
  for (let base = min; base <= max; base++) {
    add(base, 100 - (boost?.percent ?? 0));
    if (boost) add(boost.apply(base), boost.percent);
  }
  return chances;
}

/** Row n − 1, column h: the chance that blow n is the one to destroy a target of h hit points. */
function killingBlows(chances: Map<number, number>, hitPoints: number): Float64Array[] {
  const first = new Float64Array(hitPoints + 1);
  for (const [damage, chance] of chances) {
    for (let left = 1; left <= Math.min(damage, hitPoints); left++) {
      first[left] = (first[left] ?? 0) + chance;
    }
  }
  const rows: Float64Array[] = [];
  for (let row = first; row.some((chance) => chance > NEGLIGIBLE);) {
    rows.push(row);
    const next = new Float64Array(hitPoints + 1);
    for (const [damage, chance] of chances) {
      for (let left = damage + rows.length; left <= hitPoints; left++) {
        next[left] = (next[left] ?? 0) + chance * (row[left - damage] ?? 0);
      }
    }
    row = next;
  }
  return rows;
}

/** How many turns a creature needs to destroy a target, if it is left to strike. */
export interface TurnsNeeded {
  /** Only the counts that have a chance. */
  readonly chances: readonly { readonly turns: number; readonly chance: number }[];
  /** What can happen at all, however unlikely. */
  readonly fewest: number;
  readonly most: number;
}

/** A creature's damage does not depend on its opponent, so this is worked out once for each. */
export class Offense {
  readonly stunChance: number;
  readonly blowsPerTurn: number;
  readonly #damages: readonly number[];
  readonly #killingBlows: readonly Float64Array[];

  constructor(creature: Creature, mostHitPoints: number) {
    const chances = blowChances(creature);
    this.stunChance = creature.prospects.stunPercent / 100;
    this.blowsPerTurn = creature.prospects.blowsPerTurn;
    this.#damages = [...chances.keys()];
    this.#killingBlows = killingBlows(chances, mostHitPoints);
  }

  /** No count in `chances` is above this. */
  get turnLimit(): number {
    return this.#killingBlows.length;
  }

  /** `struck` is how many blows of the first of those turns have already landed. */
  turnsToDestroy(hitPoints: number, struck = 0): TurnsNeeded {
    const turnsFor = (blows: number): number => Math.ceil((blows + struck) / this.blowsPerTurn);
    const turnsAt = (damage: number): number => turnsFor(Math.ceil(hitPoints / damage));
    return {
      chances: range(this.#killingBlows.length)
        .map((row) => ({
          turns: turnsFor(row + 1),
          chance: itemAt(itemAt(this.#killingBlows, row), hitPoints),
        }))
        .filter(({ chance }) => chance > NEGLIGIBLE),
      fewest: turnsAt(Math.max(...this.#damages)),
      most: turnsAt(Math.min(...this.#damages)),
    };
  }
}
