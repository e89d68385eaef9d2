import { itemAt, range } from '../../../shared/lists.ts';
import { DRAFT_STEPS } from '../draft.ts';
import { trioOf, type Hero } from '../../../battle/hero.ts';
import { orderValue, ordersOf } from './orders.ts';
import { PairTable, type TeamList } from './pair-table.ts';

/** A set of heroes is the bits of one small integer. */
export const LARGEST_DRAFT_POOL = 26;

/** Reading the clock costs more than a position does. */
const POSITIONS_PER_CHECK = 512;

/** Values are rounded to this many steps, so that equal values compare equal. */
const PRECISION = 1e9;

/**
 * Best play among the first few of a list of heroes, by alpha-beta search down to the secret
 * orders. Values are for the side that won the coin, and heroes are places in the list.
 */
export class DraftTree {
  readonly #table: PairTable;
  readonly #isOutOfTime: () => boolean;
  readonly #orders = new Map<number, TeamList>();
  /** By the first side's picks, then by the second's. */
  readonly #endings = new Map<number, Map<number, number>>();
  /** For each step, the heroes in the order to try them: whichever last refuted a line leads. */
  #queues: number[][] = [];
  #positions = 0;
  #gaveUp = false;

  constructor(heroes: readonly Hero[], limit: number, isOutOfTime: () => boolean) {
    this.#table = new PairTable(heroes, limit);
    this.#isOutOfTime = isOutOfTime;
  }

  /** The value after `steps`, among the first `size` heroes. Undefined if time ran out. */
  valueAfter(steps: readonly number[], size: number): number | undefined {
    if (this.#queues[0]?.length !== size) this.#queues = DRAFT_STEPS.map(() => range(size));
    let taken = 0;
    let first = 0;
    let second = 0;
    steps.forEach((hero, step) => {
      const { action, byFirst } = itemAt(DRAFT_STEPS, step);
      taken |= 1 << hero;
      if (action === 'pick' && byFirst) first |= 1 << hero;
      if (action === 'pick' && !byFirst) second |= 1 << hero;
    });
    const value = this.#search(steps.length, taken, first, second, -1, 1);
    return this.#gaveUp ? undefined : value;
  }

  #search(
    step: number,
    taken: number,
    first: number,
    second: number,
    floor: number,
    ceiling: number,
  ): number {
    const turn = DRAFT_STEPS[step];
    if (!turn) return this.#endingValue(first, second);
    if (++this.#positions % POSITIONS_PER_CHECK === 0) this.#gaveUp ||= this.#isOutOfTime();
    const queue = itemAt(this.#queues, step);
    for (let place = 0; place < queue.length && !this.#gaveUp; place++) {
      const hero = queue[place] ?? 0;
      if (taken & (1 << hero)) continue;
      const pick = turn.action === 'pick' ? 1 << hero : 0;
      const value = turn.byFirst
        ? this.#search(step + 1, taken | (1 << hero), first | pick, second, floor, ceiling)
        : this.#search(step + 1, taken | (1 << hero), first, second | pick, floor, ceiling);
      if (turn.byFirst) floor = Math.max(floor, value);
      else ceiling = Math.min(ceiling, value);
      if (floor < ceiling) continue;
      for (let at = place; at > 0; at--) queue[at] = queue[at - 1] ?? 0;
      queue[0] = hero;
      return turn.byFirst ? ceiling : floor;
    }
    return turn.byFirst ? floor : ceiling;
  }

  #endingValue(first: number, second: number): number {
    let values = this.#endings.get(first);
    if (!values) this.#endings.set(first, (values = new Map<number, number>()));
    let value = values.get(second);
    if (value === undefined) {
      const exact = orderValue(this.#table, this.#ordersOf(first), this.#ordersOf(second));
      value = Math.round(exact * PRECISION) / PRECISION;
      values.set(second, value);
    }
    return value;
  }

  #ordersOf(picks: number): TeamList {
    let orders = this.#orders.get(picks);
    if (!orders) {
      const heroes = range(LARGEST_DRAFT_POOL).filter((hero) => picks & (1 << hero));
      orders = this.#table.pack(ordersOf(trioOf(heroes)));
      this.#orders.set(picks, orders);
    }
    return orders;
  }
}
