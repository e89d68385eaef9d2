import { STATS } from '../arena/hero.ts';
import { splitCells, type Cell } from './cells.ts';
import { readHeader, rowCells, type Columns } from './columns.ts';
import { markShownBy, type DecimalMark } from './decimals.ts';
import { elementNamed, FIELDS } from './fields.ts';
import { MAX_HEROES, MAX_LISTED_PROBLEMS } from './limits.ts';
import { isComment, isFiller } from './line-kinds.ts';
import type { Row } from './roster.ts';

export interface TableRow extends Row {
  readonly text: string;
  readonly cells: readonly Cell[];
  /** Set on a header row only. */
  readonly header: { readonly problem: string | null } | null;
}

/** Each line that is not blank or a comment, with the columns of the header row above it. */
export function* tableRows(lines: readonly string[], separator: string): Generator<TableRow> {
  let columns: Columns = FIELDS;
  let line = 0;
  for (const text of lines) {
    line++;
    if (isFiller(text)) continue;
    if (isComment(text)) {
      // A spreadsheet may head a column of row numbers with "#".
      const header = text.startsWith(`#${separator}`) && readHeader(splitCells(text, separator));
      if (!header || header.problem) continue;
    }
    const cells = rowCells(text, separator, columns);
    const isQuotedComment = cells.length === 1 && cells.every((cell) => isComment(cell.value));
    if (cells.length === 0 || isQuotedComment) continue;
    const header = readHeader(cells);
    if (header) columns = header.columns;
    yield { line, text, cells, columns, header };
  }
}

/** The decimal mark of the file's stats; null when they show none, or both. */
export function findDecimalMark(lines: readonly string[], separator: string): DecimalMark | null {
  if (separator === ',') return '.';
  const marks = new Set<DecimalMark>();
  let rowsLeft = MAX_HEROES + MAX_LISTED_PROBLEMS;
  for (const { cells, columns } of tableRows(lines, separator)) {
    if (rowsLeft-- === 0) break;
    if (!elementNamed(cells[columns.indexOf('element')]?.value ?? '')) continue;
    for (const stat of STATS) {
      const mark = markShownBy(cells[columns.indexOf(stat)]?.value ?? '');
      if (mark) marks.add(mark);
    }
  }
  const [mark = null, otherMark] = marks;
  return otherMark ? null : mark;
}
