import type { Hero } from '../battle/hero.ts';
import { itemAt } from '../shared/lists.ts';
import { rowCells, type Columns } from './columns.ts';
import { FIELDS } from './fields.ts';
import { formatField } from './format.ts';
import type { RosterFile } from './roster.ts';
import { canHold, convertToUtf8, lineEndOf, lineText, type TextFile } from './text-file.ts';

/** New text by line number, null for a line to remove, and lines for the end of the file. */
export interface Rewrite {
  readonly replaced: ReadonlyMap<number, string | null>;
  readonly appended: readonly string[];
}

export function columnsAt(file: RosterFile, line: number): Columns {
  return file.headers.findLast((header) => header.line <= line)?.columns ?? FIELDS;
}

/** A hero's line in the manner of the file. */
export function newRow(file: RosterFile, hero: Hero, columns: Columns): string {
  const cells = columns.map((field) => (field ? formatField(hero, field, file.mark() ?? '.') : ''));
  return cells.join(file.separator);
}

/**
 * A line with its hero's fields replaced, but for those that `kept` already has right. Spaces,
 * notes and comments stay, unless the line is not divided into the file's columns.
 */
export function changedRow(
  file: RosterFile,
  line: number,
  hero: Hero,
  kept: Partial<Hero>,
): string {
  const columns = columnsAt(file, line);
  const text = lineText(itemAt(file.source.lines, line - 1), file.source.encoding);
  const cells = rowCells(text, file.separator, columns);
  const isMisshapen =
    cells.length > columns.length || cells.length <= columns.findLastIndex(Boolean);
  if (isMisshapen) return newRow(file, hero, columns);
  // From the right, so that the places of the cells still to come stay true.
  return cells.reduceRight((row, { start, end }, index) => {
    const field = columns[index];
    if (!field || kept[field] === hero[field]) return row;
    return row.slice(0, start) + formatField(hero, field, file.mark() ?? '.') + row.slice(end);
  }, text);
}

export function rewriteFile(original: TextFile, { replaced, appended }: Rewrite): TextFile {
  const fits = [...replaced.values(), ...appended].every((text) =>
    canHold(original.encoding, text ?? ''),
  );
  const file = fits ? original : convertToUtf8(original);
  const lines = file.lines.flatMap((line, index) => {
    const text = replaced.get(index + 1);
    if (text === undefined) return line;
    return text === null ? [] : text + lineEndOf(line);
  });
  const lineEnd = lineEndOf(file.lines.findLast(lineEndOf) ?? '\n');
  const last = lines.at(-1);
  if (appended.length > 0 && last !== undefined && lineEndOf(last) === '') {
    lines[lines.length - 1] = last + lineEnd;
  }
  return { ...file, lines: lines.concat(appended.map((text) => text + lineEnd)) };
}
