import type { Hero } from '../battle/hero.ts';
import { textCell } from '../shared/spreadsheet.ts';
import type { Cell } from './cells.ts';
import { headingFor, type Columns } from './columns.ts';
import { formatField } from './format.ts';
import { isComment } from './line-kinds.ts';
import { restOf } from './problems.ts';
import type { RosterFile } from './roster.ts';
import { fitsColumns, type TableRow } from './table.ts';

/** A hero's line in the manner of the file. */
export function newRow(file: RosterFile, hero: Hero, columns: Columns): string {
  const cells = columns.map((field) => (field ? formatField(hero, field, file.mark() ?? '.') : ''));
  return cells.join(file.separator);
}

/** A cell of the player's own, as it was written, unless that would make a comment of its row. */
function ownCell({ text, cells }: TableRow, cell: Cell | undefined): string {
  if (!cell) return '';
  return cell === cells[0] && isComment(text)
    ? textCell(cell.value)
    : text.slice(cell.start, cell.end);
}

/** A row with its hero's fields replaced, but for those that `kept` already has right. */
export function changedRow(
  file: RosterFile,
  row: TableRow,
  hero: Hero,
  kept: Partial<Hero>,
): string {
  // From the right, so that the places of the cells still to come stay true.
  return row.cells.reduceRight((text, cell, index) => {
    const field = row.columns[index];
    if (field && kept[field] === hero[field]) return text;
    const written = field ? formatField(hero, field, file.mark() ?? '.') : ownCell(row, cell);
    return text.slice(0, cell.start) + written + text.slice(cell.end);
  }, row.text);
}

/** What the row holds beside its fields goes into a last column of notes, or into a comment. */
export function mendedRow(
  file: RosterFile,
  row: TableRow,
  hero: Hero,
  rest = restOf(row, file.separator),
): string {
  if (fitsColumns(row)) return changedRow(file, row, hero, {});
  const cells = row.columns.map((field, index) =>
    field ? formatField(hero, field, file.mark() ?? '.') : ownCell(row, row.cells[index]),
  );
  if (row.columns.at(-1) === null) cells[cells.length - 1] = textCell(rest);
  else if (rest !== '') cells.push(textCell(`# ${rest}`));
  return cells.join(file.separator);
}

/** A header row that gives these columns, and keeps the player's own words. */
export function namedHeader(file: RosterFile, row: TableRow, columns: Columns): string {
  const width = Math.max(row.cells.length, columns.findLastIndex(Boolean) + 1);
  return Array.from({ length: width }, (_, index) => {
    const cell = row.cells[index];
    const heading = headingFor(columns[index] ?? null, cell?.value ?? '');
    return heading === cell?.value ? ownCell(row, cell) : textCell(heading);
  }).join(file.separator);
}
