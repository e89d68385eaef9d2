import type { Hero } from '../../../core/battle/hero.ts';
import { namedInUnreadRows, planImport } from '../../../core/roster/import.ts';
import type { Remark, RosterFile } from '../../../core/roster/roster.ts';

export type ImportMode = 'merge' | 'replace' | 'new';
type Fate = 'refused' | 'noted' | 'changed' | 'added' | 'removed' | 'kept' | 'unchanged';
type PreviewRow = { readonly hero: Hero; readonly before?: Hero } | { readonly remark: Remark };

export interface PreviewGroup {
  readonly fate: Fate;
  readonly tone: 'good' | 'gold' | 'bad' | 'soft';
  readonly rows: readonly PreviewRow[];
}

export interface Preview {
  /** What most needs a look comes first. Empty groups are left out. */
  readonly groups: readonly PreviewGroup[];
  /** The player's own heroes that stay through a replacement, since their rows were refused. */
  readonly kept: readonly Hero[];
}

export function previewImport(
  current: readonly Hero[],
  file: RosterFile,
  mode: ImportMode,
): Preview {
  const { heroes, problems, notices } = file.roster;
  const { added, changed, unchanged, absent } = planImport(mode === 'new' ? [] : current, heroes);
  const leaving = mode === 'replace' ? absent : [];
  const kept = new Set(namedInUnreadRows(file, leaving));
  const heroRows = (some: readonly Hero[]): PreviewRow[] => some.map((hero) => ({ hero }));
  const groups: PreviewGroup[] = [
    { fate: 'refused', tone: 'bad', rows: problems.map((remark) => ({ remark })) },
    { fate: 'noted', tone: 'gold', rows: notices.map((remark) => ({ remark })) },
    { fate: 'kept', tone: 'gold', rows: heroRows([...kept]) },
    {
      fate: 'changed',
      tone: 'gold',
      rows: changed.map(({ before, after }) => ({ hero: after, before })),
    },
    { fate: 'added', tone: 'good', rows: heroRows(added) },
    { fate: 'removed', tone: 'bad', rows: heroRows(leaving.filter((hero) => !kept.has(hero))) },
    { fate: 'unchanged', tone: 'soft', rows: heroRows(unchanged) },
  ];
  return { groups: groups.filter(({ rows }) => rows.length > 0), kept: [...kept] };
}
