import { STATS } from '../battle/hero.ts';
import { itemAt } from '../shared/lists.ts';
import { closingQuote, opensQuote, quotedCell, splitCells, type Cell } from './cells.ts';
import { readHeader, rowCells, type Columns, type Header } from './columns.ts';
import { markShownBy, type DecimalMark } from './decimals.ts';
import { elementNamed, FIELDS } from './fields.ts';
import { isComment, isFiller, looksLikeHero } from './line-kinds.ts';
import { lineEndOf, type TextFile } from './text-file.ts';

export interface TableRow {
  /** Its first line, counted from 1. */
  readonly line: number;
  /** More than one where a quoted cell has a line break in it. */
  readonly lineCount: number;
  readonly text: string;
  readonly cells: readonly Cell[];
  readonly columns: Columns;
  /** Set on a header row only. */
  readonly header: Header | null;
}

/** A file's text, and what divides it. */
export interface Sheet {
  readonly source: TextFile;
  /** What each line says. */
  readonly lines: readonly string[];
  readonly separator: string;
  /** The columns above the first header row. */
  readonly columns: Columns;
}

export function fitsColumns({ cells, columns }: TableRow): boolean {
  return cells.length <= columns.length && cells.length > columns.findLastIndex(Boolean);
}

function heroesIn(line: string, separator: string): number {
  const cells = splitCells(line, separator);
  return cells.length >= FIELDS.length && looksLikeHero(cells) ? 1 : 0;
}

/**
 * The index of the line on which a row ends. A quote that never closes, or that would take in a
 * second hero, is a stray one: plain text, which costs no other line its hero.
 */
function endOfRow({ lines, separator }: Sheet, first: number): number {
  if (!opensQuote(itemAt(lines, first), separator)) return first;
  let heroes = heroesIn(itemAt(lines, first), separator);
  let end = first;
  for (let index = first + 1; index < lines.length; index++) {
    const line = itemAt(lines, index);
    heroes += heroesIn(line, separator);
    if (heroes > 1) break;
    if (closingQuote(line, 0) < 0) continue;
    if (!quotedCell(`"${line}`, 0, separator)) break;
    end = index;
    if (!opensQuote(`"${line}`, separator)) break;
  }
  return end;
}

function textOfRow({ lines, source }: Sheet, first: number, end: number): string {
  let text = itemAt(lines, first);
  for (let index = first; index < end; index++) {
    text += lineEndOf(itemAt(source.lines, index)) + itemAt(lines, index + 1);
  }
  return text;
}

/** `# Axe;…` is put out of use on purpose, but `#1 Fan;…` may be a hero, and `#;Name;…` a header. */
function mayBeMoreThanComment(text: string, separator: string): boolean {
  if (!text.includes(separator) || /^\s*# /.test(text)) return false;
  const cells = splitCells(text, separator);
  return looksLikeHero(cells) || (cells[0]?.value === '#' && readHeader(cells) !== null);
}

/** Each row that is not blank or a plain comment, with the columns of the header row above it. */
export function* tableRows(sheet: Sheet): Generator<TableRow> {
  const { lines, separator } = sheet;
  let { columns } = sheet;
  for (let index = 0; index < lines.length; index++) {
    const first = index;
    const opening = itemAt(lines, first);
    if (isFiller(opening)) continue;
    if (!isComment(opening)) index = endOfRow(sheet, first);
    else if (!mayBeMoreThanComment(opening, separator)) continue;
    const text = textOfRow(sheet, first, index);
    const cells = rowCells(text, separator, columns);
    const isQuotedComment = cells.length === 1 && cells.every((cell) => isComment(cell.value));
    if (cells.length === 0 || isQuotedComment) continue;
    const header = readHeader(cells);
    if (header) columns = header.columns;
    yield { line: first + 1, lineCount: index - first + 1, text, cells, columns, header };
  }
}

/** The decimal mark of the file's stats; null when they show none, or both. */
export function findDecimalMark(sheet: Sheet): DecimalMark | null {
  if (sheet.separator === ',') return '.';
  const marks = new Set<DecimalMark>();
  for (const { text, cells, columns } of tableRows(sheet)) {
    if (isComment(text) || !elementNamed(cells[columns.indexOf('element')]?.value ?? '')) continue;
    for (const stat of STATS) {
      const mark = markShownBy(cells[columns.indexOf(stat)]?.value ?? '');
      if (mark) marks.add(mark);
    }
  }
  const [mark = null, otherMark] = marks;
  return otherMark ? null : mark;
}
