import type { Hero } from '../../core/battle/hero.ts';
import { isProblem, type Problem, type Remark, type Roster } from '../../core/roster/roster.ts';
import { searchKey } from '../../core/shared/names.ts';
import { say, t } from '../ui/text.ts';

/** A row of the Heroes screen. */
export type Entry =
  | { readonly kind: 'hero'; readonly hero: Hero; readonly number: number }
  | { readonly kind: 'problem'; readonly problem: Problem }
  | { readonly kind: 'notice'; readonly notice: Remark };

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
  if (entry.kind === 'hero')
    return `${entry.hero.name} ${t(`common.element.${entry.hero.element}`)}`;
  return entry.kind === 'problem' ? entry.problem.text : wordsOf(entry.notice);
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

/** The line that an entry stands for, if it can be mended or deleted. */
export function problemIn(entry: Entry | undefined): Problem | undefined {
  if (entry?.kind === 'problem') return entry.problem;
  return entry?.kind === 'notice' && isProblem(entry.notice) ? entry.notice : undefined;
}

/** What Delete means now. The next row takes the place of a deleted one, and a second press is not for it. */
export function deletionOf(entry: Entry | undefined): string {
  return `delete ${entry?.kind === 'hero' ? entry.hero.name : (problemIn(entry)?.text ?? '')}`;
}

export function placeOf({ line }: Remark): string {
  return line === null ? t('heroes.place.file') : t('heroes.place.line', { line });
}

export function wordsOf({ causes }: Remark): string {
  return causes.map(say).join(' ');
}
