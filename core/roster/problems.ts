import { STATS } from '../battle/hero.ts';
import { formatCount } from '../shared/numbers.ts';
import { fieldsInRow } from './columns.ts';
import { readNumber } from './decimals.ts';
import { excerpt, printable } from './excerpt.ts';
import { byField, FIELDS } from './fields.ts';
import type { Problem } from './roster.ts';
import type { TableRow } from './table.ts';

/** Worded only on demand, as a wrong file may have millions of bad lines. */
export type Cause = () => string;

const SHOWN_LENGTH = 200;

export function problemOf(
  { line, text, cells, columns, header }: TableRow,
  message: string,
): Problem {
  const written = fieldsInRow(cells, columns);
  const fields = header ? null : byField((field) => printable(written[field], SHOWN_LENGTH));
  return { line, message, text: printable(text, SHOWN_LENGTH), fields };
}

/** What is wrong with how a row is divided, if anything. */
export function shapeProblem(row: TableRow, separator: string): Cause | null {
  const { text, cells, columns } = row;
  if (text.includes('\0')) {
    return () => 'The line holds control characters: save the file as text, in UTF-8.';
  }
  if (row.isTorn) return () => 'A quoted field runs over a line end: keep each hero on one line.';
  const count = (): string =>
    `The line has ${formatCount(cells.length, 'field')}, but a hero has ${columns.length}, ` +
    `with ${separator === '\t' ? 'a tab' : `"${separator}"`} between them.`;
  if (cells.length > columns.length) return count;
  if (cells.length <= columns.findLastIndex((field) => field !== null)) {
    return () => {
      const missing = FIELDS.filter((field) => columns.indexOf(field) >= cells.length);
      return `${count()} Missing: ${missing.join(', ')}.`;
    };
  }
  if (separator !== ',') return null;
  const withComma = STATS.map((stat) => cells[columns.indexOf(stat)]?.value ?? '').find(
    (value) => readNumber(value, ',') && !readNumber(value, '.'),
  );
  if (withComma === undefined) return null;
  return () =>
    `${excerpt(withComma)} needs a decimal point, as commas separate this file's fields.`;
}
