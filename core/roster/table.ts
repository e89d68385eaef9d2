import { STATS } from '../battle/hero.ts';
import { splitCells, type Cell } from './cells.ts';
import { readHeader, rowCells, type Columns } from './columns.ts';
import { markShownBy, type DecimalMark } from './decimals.ts';
import { elementNamed, FIELDS } from './fields.ts';
import { isComment, isFiller } from './line-kinds.ts';
import type { Row } from './roster.ts';

export interface TableRow extends Row {
  readonly text: string;
  readonly cells: readonly Cell[];
  /** It holds one end of a quoted field that has a line break in it. */
  readonly isTorn: boolean;
  /** Set on a header row only. */
  readonly header: { readonly problem: string | null } | null;
}

function hasLoneQuote(text = ''): boolean {
  return text.includes('"') && text.split('"').length % 2 === 0;
}

/** Each line that is not blank or a comment, with the columns of the header row above it. */
export function* tableRows(lines: readonly string[], separator: string): Generator<TableRow> {
  let columns: Columns = FIELDS;
  let line = 0;
  let quoteIsOpen = false;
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
    const isShort = cells.length < columns.length;
    const [first, last] = [cells[0]?.value, cells.at(-1)?.value];
    const isTorn: boolean = quoteIsOpen
      ? hasLoneQuote(first)
      : isShort && last?.[0] === '"' && hasLoneQuote(last);
    quoteIsOpen = quoteIsOpen ? isShort && !isTorn : isTorn;
    yield { line, text, cells, columns, isTorn, header };
  }
}

/** The decimal mark of the file's stats; null when they show none, or both. */
export function findDecimalMark(lines: readonly string[], separator: string): DecimalMark | null {
  if (separator === ',') return '.';
  const marks = new Set<DecimalMark>();
  for (const { cells, columns } of tableRows(lines, separator)) {
    if (!elementNamed(cells[columns.indexOf('element')]?.value ?? '')) continue;
    for (const stat of STATS) {
      const mark = markShownBy(cells[columns.indexOf(stat)]?.value ?? '');
      if (mark) marks.add(mark);
    }
  }
  const [mark = null, otherMark] = marks;
  return otherMark ? null : mark;
}
