import { itemAt } from '../../core/shared/lists.ts';

/** A fight laid out in time. Every time is in milliseconds at normal speed. */
export interface Script {
  readonly duration: number;
  /** Where stepping halts, in order. */
  readonly stops: readonly number[];
}

export interface Timed {
  readonly at: number;
}

/** The length of the run of items, from the first, that pass a test. */
function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(itemAt(items, middle))) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of these events, which are in order, have happened at a position. */
export function countPassed(events: readonly Timed[], position: number): number {
  return countWhile(events, ({ at }) => at <= position);
}

export function stopAfter({ stops, duration }: Script, position: number): number {
  return stops[countWhile(stops, (stop) => stop <= position)] ?? duration;
}

export function stopBefore({ stops }: Script, position: number): number {
  return stops[countWhile(stops, (stop) => stop < position) - 1] ?? 0;
}
