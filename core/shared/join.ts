import { keepWhere, visitEach, type Work } from './work.ts';

/** Orders any two JSON values in the same way on every PC. */
export function compareJson(one: unknown, other: unknown): number {
  const [a, b] = [JSON.stringify(one), JSON.stringify(other)];
  return a < b ? -1 : Number(a > b);
}

/**
 * Joins two versions of a list, record by record, into one in the order of its keys. Where `merge`
 * minds neither order nor repeats, nor does the join.
 */
export function joinRecords<Item>(
  one: readonly Item[],
  other: readonly Item[],
  keyOf: (item: Item) => string,
  merge: (one: Item, other: Item) => Item,
): Item[] {
  const byKey = new Map<string, Item>();
  for (const item of [...one, ...other]) {
    const key = keyOf(item);
    byKey.set(key, merge(byKey.get(key) ?? item, item));
  }
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

/** The keys of both. Where both have one, the value is the same whichever comes first. */
export function joinKeys<Item extends object>(one: Item, other: Item): Item {
  const entries = joinRecords<[string, unknown]>(
    Object.entries(one),
    Object.entries(other),
    ([key]) => key,
    (a, b) => (compareJson(a, b) <= 0 ? a : b),
  );
  return Object.fromEntries(entries) as Item;
}

/** Each text once, in order. */
export function joinTexts(one: readonly string[], other: readonly string[]): string[] {
  return [...new Set([...one, ...other])].sort();
}

/**
 * What to add to `lines` so that it holds all of `others` too. Two equal lines are two records, so
 * each ends up as often as the side that has it most.
 */
export function* linesLacking(lines: Iterable<string>, others: readonly string[]): Work<string[]> {
  const found = new Map<string, number>();
  yield* visitEach(others, (line) => found.set(line, 0));
  for (const line of lines) {
    const count = found.get(line);
    if (count !== undefined) found.set(line, count + 1);
    yield;
  }
  return yield* keepWhere(others, (line) => {
    const count = found.get(line) ?? 0;
    found.set(line, count - 1);
    return count <= 0;
  });
}
