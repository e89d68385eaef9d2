/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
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
