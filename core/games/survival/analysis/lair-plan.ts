import type { Matchup } from './loadouts.ts';
import { cell } from './table-pool.ts';

/** The days still expected inside one lair. It is a workbench, which serves one stage after another. */
export class LairPlan {
  matchup: Matchup;
  readonly #onMap: Float64Array;
  readonly #width: number;
  /**
   * The days before the next monster appears: a column for each health, and a row for each number
   * of monsters left, where row 0 is a lair just cleared.
   */
  readonly #days: Float64Array;
  /** All rows but the last: those that a kill can lead to. */
  readonly afterKill: Float64Array;
  /** For each of those cells, the part of a kill's value that comes from spoils which change the belongings. */
  readonly #gains: Float64Array;
  #chanceOfNoGain = NaN;

  constructor(matchup: Matchup, onMap: Float64Array) {
    this.matchup = matchup;
    this.#onMap = onMap;
    this.#width = onMap.length;
    this.#days = new Float64Array((matchup.largestGroup + 1) * onMap.length);
    this.afterKill = this.#days.subarray(0, -onMap.length);
    this.#gains = new Float64Array(this.afterKill.length);
  }

  /** Starts on a stage. `cleared` begins with the days on the map once the lair's prize is won. */
  begin(matchup: Matchup, cleared: Float64Array): void {
    this.matchup = matchup;
    for (let health = 0; health < this.#width; health++) this.#days[health] = cell(cleared, health);
    this.#gains.fill(0);
    this.#chanceOfNoGain = 1;
  }

  /** Counts in a spoil that leads to a richer stage, which has this lair's `afterKill` from `start` on. */
  addGain(chance: number, richer: Float64Array, start: number): void {
    const gains = this.#gains;
    for (let index = 0; index < gains.length; index++) {
      gains[index] = cell(gains, index) + chance * cell(richer, start + index);
    }
    this.#chanceOfNoGain -= chance;
  }

  /** Fills one health's column from the lower ones. */
  solveColumn(health: number): void {
    const { monsters, largestGroup, prize } = this.matchup;
    const leaving = cell(this.#onMap, health);
    if (prize === 0) this.#days[health] = leaving;
    for (let left = 1; left <= largestGroup; left++) {
      let days = 0;
      for (const { blow, cost } of monsters) {
        const fighting = this.fight(left, health, blow, cost);
        days += fighting < leaving ? fighting : leaving;
      }
      this.#days[left * this.#width + health] = days / monsters.length;
    }
  }

  /** On arriving, before the group is drawn. */
  arrive(health: number): number {
    const { largestGroup } = this.matchup;
    let total = 0;
    for (let left = 1; left <= largestGroup; left++) {
      total += cell(this.#days, left * this.#width + health);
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
    return cell(this.#gains, index) + this.#chanceOfNoGain * cell(this.#days, index);
  }

  // No chance is left once the coin has fallen, so whoever would flee at all flees at once.
  #onTurn(left: number, health: number, cost: number): number {
    const killing = this.kill(left, health, cost);
    const fleeing = cell(this.#onMap, health);
    return killing < fleeing ? killing : fleeing;
  }
}
