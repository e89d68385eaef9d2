import { itemAt } from './lists.ts';

/**
 * A long computation that pauses often, so that whoever runs it can attend to other things in
 * between. Its result is the same however it is run.
 */
export type Work<Value = void> = Generator<undefined, Value, undefined>;

/** About a millisecond of the dearest work that is done on each item. */
const BATCH = 2000;

/** Runs it with no pause. */
export function finish<Value>(work: Work<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work that is done only once. Each who asks for it carries it on from where it stands. */
export function once<Value>(work: Work<Value>): () => Work<Value> {
  let step: IteratorResult<undefined, Value> | undefined;
  return function* () {
    for (;;) {
      if (!step?.done) step = work.next();
      if (step.done) return step.value;
      yield;
    }
  };
}

export function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

export function* visitEach<Item>(items: readonly Item[], visit: (item: Item) => void): Work {
  for (const batch of batchesOf(items)) {
    batch.forEach(visit);
    yield;
  }
}

export function* mapEach<Item, Mapped>(
  items: readonly Item[],
  map: (item: Item) => Mapped,
): Work<Mapped[]> {
  const mapped: Mapped[] = [];
  yield* visitEach(items, (item) => mapped.push(map(item)));
  return mapped;
}

export function* keepWhere<Item>(
  items: readonly Item[],
  test: (item: Item) => boolean,
): Work<Item[]> {
  const kept: Item[] = [];
  yield* visitEach(items, (item) => test(item) && kept.push(item));
  return kept;
}

/** The place of the first item that passes, or -1. */
export function* placeWhere<Item>(
  items: readonly Item[],
  test: (item: Item) => boolean,
): Work<number> {
  let passed = 0;
  for (const batch of batchesOf(items)) {
    const place = batch.findIndex(test);
    if (place >= 0) return passed + place;
    passed += batch.length;
    yield;
  }
  return -1;
}

/** A stable merge sort in place, which has little to do where the items are in order already. */
export function* sortInPlace<Item>(
  items: Item[],
  compare: (one: Item, other: Item) => number,
  start = 0,
  end = items.length,
): Work {
  if (end - start <= BATCH) {
    const sorted = items.slice(start, end).sort(compare);
    sorted.forEach((item, place) => (items[start + place] = item));
    yield;
    return;
  }
  const middle = Math.floor((start + end) / 2);
  yield* sortInPlace(items, compare, start, middle);
  yield* sortInPlace(items, compare, middle, end);
  if (compare(itemAt(items, middle - 1), itemAt(items, middle)) <= 0) return;
  let [to, right] = [start, middle];
  for (const item of items.slice(start, middle)) {
    while (right < end && compare(itemAt(items, right), item) < 0) {
      items[to++] = itemAt(items, right++);
      if (to % BATCH === 0) yield;
    }
    items[to++] = item;
    if (to % BATCH === 0) yield;
  }
}
