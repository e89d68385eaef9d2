import type { Hero } from '../battle/hero.ts';
import { nameKey } from '../shared/names.ts';
import { fieldsInRow, unplacedIn } from './columns.ts';
import { parseHeroName, sameHero } from './fields.ts';
import { MAX_LISTED_PROBLEMS } from './limits.ts';
import type { RosterFile } from './roster.ts';
import { fitsColumns, type TableRow } from './table.ts';

export interface HeroChange {
  readonly before: Hero;
  readonly after: Hero;
}

export interface ImportPlan {
  readonly added: readonly Hero[];
  readonly changed: readonly HeroChange[];
  readonly unchanged: readonly Hero[];
  /** The heroes that the import lacks: they stay if it is added, and go if it replaces the list. */
  readonly absent: readonly Hero[];
}

/** Heroes are matched by name. */
export function planImport(current: readonly Hero[], incoming: readonly Hero[]): ImportPlan {
  const unmatched = new Map(current.map((hero) => [nameKey(hero.name), hero]));
  const added: Hero[] = [];
  const changed: HeroChange[] = [];
  const unchanged: Hero[] = [];
  for (const after of incoming) {
    const key = nameKey(after.name);
    const before = unmatched.get(key);
    unmatched.delete(key);
    if (!before) added.push(after);
    else if (sameHero(before, after)) unchanged.push(after);
    else changed.push({ before, after });
  }
  return { added, changed, unchanged, absent: [...unmatched.values()] };
}

/** Where a row is not divided as its columns are, any part of it may be the name. */
function namesIn(row: TableRow): string[] {
  const { name } = fieldsInRow(row.cells, row.columns);
  if (fitsColumns(row) && unplacedIn(row.columns).length === 0) return [name];
  return [name, ...row.cells.flatMap(({ value }) => [value, ...value.split(/[;,|\t]/, 12)])];
}

/** Those of the heroes that a refused or skipped row names. Replacing a list keeps them. */
export function namedInUnreadRows(file: RosterFile, heroes: readonly Hero[]): readonly Hero[] {
  // Any hero may be in a row that is only counted.
  if (file.roster.problems.length === MAX_LISTED_PROBLEMS) return heroes;
  const keys = new Set<string>();
  for (const text of [...file.unread.values()].flatMap(namesIn)) {
    const name = parseHeroName(text);
    if (name.ok) keys.add(nameKey(name.value));
  }
  return heroes.filter(({ name }) => keys.has(nameKey(name)));
}
