import type { Hero } from '../../core/battle/hero.ts';
import type { Notice, Problem, Roster } from '../../core/roster/roster.ts';
import { searchKey } from '../../core/shared/names.ts';

/** A row of the Heroes screen. */
export type Entry =
  | { readonly kind: 'hero'; readonly hero: Hero; readonly number: number }
  | { readonly kind: 'problem'; readonly problem: Problem }
  | { readonly kind: 'notice'; readonly notice: Notice };

export type EntryFilter = Entry['kind'] | 'all';

/** What needs the player's attention comes first. */
export function entriesOf({ heroes, problems, notices }: Roster): Entry[] {
  return [
    ...problems.map((problem): Entry => ({ kind: 'problem', problem })),
    ...notices.map((notice): Entry => ({ kind: 'notice', notice })),
    ...heroes.map((hero, index): Entry => ({ kind: 'hero', hero, number: index + 1 })),
  ];
}

function searchedText(entry: Entry): string {
  if (entry.kind === 'hero') return `${entry.hero.name} ${entry.hero.element}`;
  return entry.kind === 'problem' ? entry.problem.text : entry.notice.message;
}

export function filterEntries(
  entries: readonly Entry[],
  filter: EntryFilter,
  query: string,
): Entry[] {
  const wanted = searchKey(query.trim());
  return entries.filter(
    (entry) =>
      (filter === 'all' || entry.kind === filter) &&
      (wanted === '' || searchKey(searchedText(entry)).includes(wanted)),
  );
}

export function placeOf({ line }: Notice | Problem): string {
  return line === null ? 'The file' : `Line ${line}`;
}
