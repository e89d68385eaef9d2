/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}

/** The first item that passes a test, where the caller knows that one does. */
export function itemWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): Item {
  return itemAt(items, items.findIndex(test));
}

/** The first of the items that are worth most. A lone one is not weighed, which may be slow. */
export function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  if (items.length === 1) return itemAt(items, 0);
  const worths = items.map(worthOf);
  return itemAt(items, worths.indexOf(worths.reduce((most, worth) => Math.max(most, worth))));
}

/** The highest figure of any item, and at least 0. */
export function peakOf<Item>(items: readonly Item[], figureOf: (item: Item) => number): number {
  return items.reduce((peak, item) => Math.max(peak, figureOf(item)), 0);
}

/** 0, 1, …, count − 1. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Each item once, in the order of first appearance. */
export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** The same for the items of several lists, without joining those first. */
export function distinctIn<Owner, Item>(
  owners: readonly Owner[],
  itemsOf: (owner: Owner) => readonly Item[],
): Item[] {
  const all = new Set<Item>();
  for (const owner of owners) for (const item of itemsOf(owner)) all.add(item);
  return [...all];
}
