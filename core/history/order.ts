import { MS_PER_MINUTE } from '../shared/time.ts';
import { placeWhere, sortInPlace, type Work } from '../shared/work.ts';
import type { LogTime } from './log-time.ts';

/** As much of a listed match as its order depends on. */
export interface Dated extends LogTime {
  readonly id: number;
}

/** A line with no offset takes the first that the log gives, so this PC's zone plays no part. */
export function instantOf({ clockMs, offset }: Dated, firstOffset = 0): number {
  return clockMs - (offset ?? firstOffset) * MS_PER_MINUTE;
}

/** Below 0 if `one` is the older: by instant, and within one second by the order of the file. */
export function compareAge(one: Dated, other: Dated, firstOffset?: number): number {
  return instantOf(one, firstOffset) - instantOf(other, firstOffset) || one.id - other.id;
}

export function* firstOffsetIn(inFileOrder: readonly Dated[]): Work<number | undefined> {
  return inFileOrder[yield* placeWhere(inFileOrder, ({ offset }) => offset !== undefined)]?.offset;
}

export function* newestFirst<Match extends Dated>(inFileOrder: readonly Match[]): Work<Match[]> {
  const matches = inFileOrder.toReversed();
  const firstOffset = yield* firstOffsetIn(inFileOrder);
  yield* sortInPlace(matches, (one, other) => compareAge(other, one, firstOffset));
  return matches;
}
