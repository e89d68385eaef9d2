import type { Matchup } from './loadouts.ts';
import { cell, type TablePool } from './table-pool.ts';

/** The days still expected inside one lair, for one set of belongings and prizes. */
export class LairPlan {
  readonly matchup: Matchup;
  readonly #onMap: Float64Array;
  readonly #width: number;
  /**
   * A column for each health, and two blocks of rows, by the monsters left. First the days before
   * the next monster appears, where row 0 is a lair just cleared. Then, from `#gainsAt`, the part
   * of a kill's value that comes from spoils which change the belongings.
   */
  readonly #table: Float64Array;
  readonly #gainsAt: number;
  #chanceOfNoGain = 1;

  constructor(matchup: Matchup, onMap: Float64Array, cleared: Float64Array, pool: TablePool) {
    this.matchup = matchup;
    this.#onMap = onMap;
    this.#width = onMap.length;
    this.#gainsAt = (matchup.largestGroup + 1) * onMap.length;
    this.#table = pool.take(this.#gainsAt + matchup.largestGroup * onMap.length);
    this.#table.set(cleared);
  }

  /** Counts in a spoil that leads to a richer plan, which is already solved. */
  addGain(chance: number, richer: LairPlan): void {
    const table = this.#table;
    const source = richer.#table;
    for (let from = 0, to = this.#gainsAt; to < table.length; from++, to++) {
      table[to] = cell(table, to) + chance * cell(source, from);
    }
    this.#chanceOfNoGain -= chance;
  }

  /** Fills one health's column from the lower ones. */
  solveColumn(health: number): void {
    const { monsters, largestGroup, prize } = this.matchup;
    const leaving = cell(this.#onMap, health);
    if (prize === 0) this.#table[health] = leaving;
    for (let left = 1; left <= largestGroup; left++) {
      let days = 0;
      for (const { blow, cost } of monsters) {
        const fighting = this.fight(left, health, blow, cost);
        days += fighting < leaving ? fighting : leaving;
      }
      this.#table[left * this.#width + health] = days / monsters.length;
    }
  }

  /** On arriving, before the group is drawn. */
  arrive(health: number): number {
    const { largestGroup } = this.matchup;
    let total = 0;
    for (let left = 1; left <= largestGroup; left++) {
      total += cell(this.#table, left * this.#width + health);
    }
    return total / largestGroup;
  }

  /** After choosing to fight. Infinite if losing the coin would be death. */
  fight(left: number, health: number, blow: number, cost: number): number {
    if (blow >= health) return Infinity;
    return (this.#onTurn(left, health, cost) + this.#onTurn(left, health - blow, cost)) / 2;
  }

  /** After striking until the monster is dead. Infinite if the player would fall first. */
  kill(left: number, health: number, cost: number): number {
    if (cost >= health) return Infinity;
    const index = (left - 1) * this.#width + health - cost;
    const gain = cell(this.#table, this.#gainsAt + index);
    return gain + this.#chanceOfNoGain * cell(this.#table, index);
  }

  // No chance is left once the coin has fallen, so whoever would flee at all flees at once.
  #onTurn(left: number, health: number, cost: number): number {
    const killing = this.kill(left, health, cost);
    const fleeing = cell(this.#onMap, health);
    return killing < fleeing ? killing : fleeing;
  }
}
