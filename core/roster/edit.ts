import type { Hero } from '../battle/hero.ts';
import { nameKey } from '../shared/names.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { excerpt } from './excerpt.ts';
import { sameHero } from './fields.ts';
import { planImport, type HeroChange } from './import.ts';
import { parseRosterFile } from './parse.ts';
import { changedRow, columnsAt, newRow, rewriteFile, type Rewrite } from './rewrite.ts';
import type { RosterFile } from './roster.ts';
import { encodeFile } from './text-file.ts';

/** Each names the heroes as the player saw them, so that a change made meanwhile is noticed. */
export type RosterEdit =
  | { readonly kind: 'add'; readonly hero: Hero }
  | { readonly kind: 'change'; readonly changes: readonly HeroChange[] }
  | { readonly kind: 'remove'; readonly hero: Hero }
  | { readonly kind: 'merge'; readonly heroes: readonly Hero[] }
  | { readonly kind: 'mend'; readonly line: number; readonly hero: Hero }
  | { readonly kind: 'mend-header' | 'drop-line'; readonly line: number };

export interface EditedFile {
  readonly bytes: Uint8Array;
  readonly becameUtf8: boolean;
}

export function nameTaken(name: string): string {
  return `The name ${excerpt(name)} is already used.`;
}

function heroesWritten(edit: RosterEdit): readonly Hero[] {
  if (edit.kind === 'add' || edit.kind === 'mend') return [edit.hero];
  if (edit.kind === 'change') return edit.changes.map(({ after }) => after);
  return edit.kind === 'merge' ? edit.heroes : [];
}

function lineOf(file: RosterFile, hero: Hero): Result<number> {
  const row = file.rows.get(nameKey(hero.name));
  if (row && sameHero(row.hero, hero)) return ok(row.line);
  return fail('conflict', `${hero.name} was changed or removed meanwhile, so nothing was saved.`);
}

function addAndChange(
  file: RosterFile,
  added: readonly Hero[],
  changes: readonly HeroChange[],
): Result<Rewrite> {
  const names = new Set(file.rows.keys());
  const replaced = new Map<number, string>();
  for (const { before, after } of changes) {
    const line = lineOf(file, before);
    if (!line.ok) return line;
    names.delete(nameKey(before.name));
    replaced.set(line.value, changedRow(file, line.value, after, before));
  }
  for (const { name } of [...added, ...changes.map(({ after }) => after)]) {
    if (names.has(nameKey(name))) return fail('name-taken', nameTaken(name));
    names.add(nameKey(name));
  }
  const columns = columnsAt(file, Infinity);
  return ok({ replaced, appended: added.map((hero) => newRow(file, hero, columns)) });
}

function oneLine(line: number, text: string | null): Result<Rewrite> {
  return ok({ replaced: new Map([[line, text]]), appended: [] });
}

function mend(file: RosterFile, edit: Extract<RosterEdit, { line: number }>): Result<Rewrite> {
  const { line } = edit;
  if (!file.roster.problems.some((problem) => problem.line === line)) {
    return fail('conflict', `Line ${line} no longer has a problem, so nothing was saved.`);
  }
  if (edit.kind === 'mend') {
    if (file.rows.has(nameKey(edit.hero.name)))
      return fail('name-taken', nameTaken(edit.hero.name));
    return oneLine(line, changedRow(file, line, edit.hero, {}));
  }
  if (edit.kind === 'drop-line') return oneLine(line, null);
  const headings = columnsAt(file, line).map((field) => field ?? 'notes');
  return oneLine(line, headings.join(file.separator));
}

function planRewrite(file: RosterFile, edit: RosterEdit): Result<Rewrite> {
  switch (edit.kind) {
    case 'add':
      return addAndChange(file, [edit.hero], []);
    case 'change':
      return addAndChange(file, [], edit.changes);
    case 'merge': {
      const { added, changed } = planImport(file.roster.heroes, edit.heroes);
      return addAndChange(file, added, changed);
    }
    case 'remove': {
      const line = lineOf(file, edit.hero);
      return line.ok ? oneLine(line.value, null) : line;
    }
    default:
      return mend(file, edit);
  }
}

/** The file after an edit, with every other line byte for byte as it was. */
export function editRoster(file: RosterFile, edit: RosterEdit): Result<EditedFile> {
  const rewrite = planRewrite(file, edit);
  if (!rewrite.ok) return rewrite;
  const source = rewriteFile(file.source, rewrite.value);
  const bytes = encodeFile(source);
  // Reading the result holds it to the limits, and proves that it says what was meant.
  const reread = parseRosterFile(bytes);
  if (!reread.ok) return reread;
  const misread = heroesWritten(edit).find((hero) => !lineOf(reread.value, hero).ok);
  if (misread) {
    return fail(
      'misread',
      `${misread.name} would be misread in this file. Mend its problems first.`,
    );
  }
  return ok({ bytes, becameUtf8: source.encoding !== file.source.encoding });
}
