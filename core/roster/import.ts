import type { Hero } from '../battle/hero.ts';
import { nameKey } from '../shared/names.ts';
import { sameHero } from './fields.ts';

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
