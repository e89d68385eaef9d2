import type { Hero } from '../../../core/battle/hero.ts';
import { planImport } from '../../../core/roster/import.ts';
import type { Notice, Problem, Roster } from '../../../core/roster/roster.ts';

export type ImportMode = 'merge' | 'replace';

export type PreviewRow =
  { readonly hero: Hero; readonly before?: Hero } | { readonly remark: Problem | Notice };

export interface PreviewGroup {
  readonly label: string;
  readonly tone: 'good' | 'gold' | 'bad' | 'soft';
  readonly rows: readonly PreviewRow[];
}

/** What an import would do, with what most needs a look first. Empty groups are left out. */
export function previewImport(
  current: readonly Hero[],
  offered: Roster,
  mode: ImportMode,
): PreviewGroup[] {
  const { added, changed, unchanged, absent } = planImport(current, offered.heroes);
  const heroRows = (heroes: readonly Hero[]): PreviewRow[] => heroes.map((hero) => ({ hero }));
  const groups: PreviewGroup[] = [
    { label: 'Refused', tone: 'bad', rows: offered.problems.map((remark) => ({ remark })) },
    { label: 'Noted', tone: 'gold', rows: offered.notices.map((remark) => ({ remark })) },
    {
      label: 'Changed',
      tone: 'gold',
      rows: changed.map(({ before, after }) => ({ hero: after, before })),
    },
    { label: 'Added', tone: 'good', rows: heroRows(added) },
    { label: 'Removed', tone: 'bad', rows: heroRows(mode === 'replace' ? absent : []) },
    { label: 'Unchanged', tone: 'soft', rows: heroRows(unchanged) },
  ];
  return groups.filter(({ rows }) => rows.length > 0);
}
