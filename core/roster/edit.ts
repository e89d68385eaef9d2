import type { Hero } from '../battle/hero.ts';
import { nameKey } from '../shared/names.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import type { Columns } from './columns.ts';
import { excerpt } from './excerpt.ts';
import { sameHero } from './fields.ts';
import { planImport, type HeroChange } from './import.ts';
import { parseRosterFile } from './parse.ts';
import { changedRow, mendedRow, namedHeader, newRow } from './rewrite.ts';
import type { RosterFile } from './roster.ts';
import type { TableRow } from './table.ts';
import { rewriteFile, type EditedFile, type Replacement, type Rewrite } from './text-file.ts';

/** Each names the heroes as the player saw them, so that a change made meanwhile is noticed. */
export type RosterEdit =
  | { readonly kind: 'add'; readonly hero: Hero }
  | { readonly kind: 'change'; readonly changes: readonly HeroChange[] }
  | { readonly kind: 'remove'; readonly hero: Hero }
  | { readonly kind: 'merge'; readonly heroes: readonly Hero[] }
  | { readonly kind: 'mend'; readonly line: number; readonly hero: Hero; readonly rest?: string }
  | { readonly kind: 'name-columns'; readonly line: number; readonly columns: Columns }
  | { readonly kind: 'drop-line'; readonly line: number };

function nameTaken({ name }: Hero): Result<never> {
  return fail('name-taken.hero', { name: excerpt(name) });
}

function heroesWritten(edit: RosterEdit): readonly Hero[] {
  if (edit.kind === 'add' || edit.kind === 'mend') return [edit.hero];
  if (edit.kind === 'change') return edit.changes.map(({ after }) => after);
  return edit.kind === 'merge' ? edit.heroes : [];
}

/** Undefined unless the file has the hero exactly so. */
function lineOf(file: RosterFile, hero: Hero): number | undefined {
  const read = file.heroes.get(nameKey(hero.name));
  return read && sameHero(read.hero, hero) ? read.line : undefined;
}

function rowOf(file: RosterFile, hero: Hero): Result<TableRow> {
  const line = lineOf(file, hero);
  const row = line === undefined ? undefined : file.rowAt(line);
  return row ? ok(row) : fail('conflict.hero', { name: hero.name });
}

function addAndChange(
  file: RosterFile,
  added: readonly Hero[],
  changes: readonly HeroChange[],
): Result<Rewrite> {
  const names = new Set(file.heroes.keys());
  const replaced: Replacement[] = [];
  for (const { before, after } of changes) {
    const row = rowOf(file, before);
    if (!row.ok) return row;
    if (!names.delete(nameKey(before.name))) return nameTaken(before);
    replaced.push({ ...row.value, text: changedRow(file, row.value, after, before) });
  }
  for (const hero of [...added, ...changes.map(({ after }) => after)]) {
    if (names.has(nameKey(hero.name))) return nameTaken(hero);
    names.add(nameKey(hero.name));
  }
  const { columns } = file.tables.at(-1) ?? file.tables[0];
  return ok({
    replaced: replaced.sort((one, other) => one.line - other.line),
    appended: added.map((hero) => newRow(file, hero, columns)),
  });
}

function oneRow(row: TableRow, text: string | null): Result<Rewrite> {
  return ok({ replaced: [{ ...row, text }], appended: [] });
}

function mend(file: RosterFile, edit: Extract<RosterEdit, { line: number }>): Result<Rewrite> {
  const row = (edit.kind === 'name-columns' ? file.headers : file.unread).get(edit.line);
  if (!row) return fail('conflict.line', { line: edit.line });
  if (edit.kind === 'drop-line') return oneRow(row, null);
  if (edit.kind === 'name-columns') return oneRow(row, namedHeader(file, row, edit.columns));
  if (file.heroes.has(nameKey(edit.hero.name))) return nameTaken(edit.hero);
  return oneRow(row, mendedRow(file, row, edit.hero, edit.rest));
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
      const row = rowOf(file, edit.hero);
      return row.ok ? oneRow(row.value, null) : row;
    }
    default:
      return mend(file, edit);
  }
}

/** The file after an edit, with every other line byte for byte as it was. */
export function editRoster(file: RosterFile, edit: RosterEdit): Result<EditedFile> {
  const rewrite = planRewrite(file, edit);
  if (!rewrite.ok) return rewrite;
  const edited = rewriteFile(file.source, rewrite.value);
  // Reading the result holds it to the limits, and proves that it says what was meant.
  const reread = parseRosterFile(edited.bytes, file.tables[0].columns);
  if (!reread.ok) return reread;
  const misread = heroesWritten(edit).find((hero) => lineOf(reread.value, hero) === undefined);
  return misread ? fail('misread', { name: misread.name }) : ok(edited);
}
