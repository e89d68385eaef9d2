import { costOfKill, monsterBlow, type Armed } from '../blows.ts';
import { LAIRS, type LairId } from '../tables.ts';

/** Reads a cell that is known to exist. Unlike `itemAt`, it sees one kind of array and inlines. */
export function cell(table: Float64Array, index: number): number {
  return table[index] ?? NaN;
}

/**
 * The days still expected inside one lair, for one set of belongings and prizes. Its tables have a
 * row for each number of monsters left, and a column for each health.
 */
export class LairPlan {
  /** Before the next monster appears. Row 0 is for a lair that has just been cleared. */
  readonly beforeMonster: Float64Array;
  /** The part of a kill's value that comes from spoils which change the belongings. */
  readonly #gains: Float64Array;
  /** The chance that a kill changes nothing. */
  #chanceOfNoGain = 1;
  readonly #onMap: Float64Array;
  readonly #width: number;
  readonly #largestGroup: number;
  readonly #blows: readonly number[];
  readonly #costs: readonly number[];
  readonly #closes: boolean;

  constructor(lair: LairId, player: Armed, onMap: Float64Array, cleared: Float64Array) {
    const { largestGroup, damages, health } = LAIRS[lair];
    this.#onMap = onMap;
    this.#width = onMap.length;
    this.#largestGroup = largestGroup;
    this.#blows = damages.map((damage) => monsterBlow(player, damage));
    this.#costs = damages.map((damage) => costOfKill(player, health, damage));
    this.#closes = cleared !== onMap;
    this.beforeMonster = new Float64Array((largestGroup + 1) * this.#width);
    this.beforeMonster.set(cleared);
    this.#gains = new Float64Array(largestGroup * this.#width);
  }

  /** Counts in a spoil that leads to a richer plan, which is already solved. */
  addGain(chance: number, richer: LairPlan): void {
    const gains = this.#gains;
    for (let index = 0; index < gains.length; index++) {
      gains[index] = cell(gains, index) + chance * cell(richer.beforeMonster, index);
    }
    this.#chanceOfNoGain -= chance;
  }

  /** Fills one health's column from the lower ones. */
  solveColumn(health: number): void {
    const leaving = cell(this.#onMap, health);
    const kinds = this.#blows.length;
    if (!this.#closes) this.beforeMonster[health] = leaving;
    for (let left = 1; left <= this.#largestGroup; left++) {
      let days = 0;
      for (let kind = 0; kind < kinds; kind++) {
        const fighting = this.fight(left, health, this.#blows[kind] ?? 0, this.#costs[kind] ?? 0);
        days += fighting < leaving ? fighting : leaving;
      }
      this.beforeMonster[left * this.#width + health] = days / kinds;
    }
  }

  /** On arriving, before the group is drawn. */
  arrive(health: number): number {
    let total = 0;
    for (let left = 1; left <= this.#largestGroup; left++) {
      total += cell(this.beforeMonster, left * this.#width + health);
    }
    return total / this.#largestGroup;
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
    return cell(this.#gains, index) + this.#chanceOfNoGain * cell(this.beforeMonster, index);
  }

  // No chance is left once the coin has fallen, so whoever would flee at all flees at once.
  #onTurn(left: number, health: number, cost: number): number {
    const killing = this.kill(left, health, cost);
    const fleeing = cell(this.#onMap, health);
    return killing < fleeing ? killing : fleeing;
  }
}
