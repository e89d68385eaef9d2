import { STATS } from '../battle/hero.ts';
import { notice, type Notice } from '../shared/result.ts';
import { fieldsInRow, unplacedIn, type Header } from './columns.ts';
import { isNumber, readNumber } from './decimals.ts';
import { excerpt, printable } from './excerpt.ts';
import { byField, fieldList, FIELDS, type Cause } from './fields.ts';
import type { Problem, Remark } from './roster.ts';
import { fitsColumns, type TableRow } from './table.ts';

const SHOWN_LENGTH = 200;

export function remarkOf(line: number | null, ...causes: readonly Notice[]): Remark {
  return { line, message: causes.map(({ message }) => message).join(' '), causes };
}

/** What mending the fields of a row that does not fit its columns would otherwise erase. */
export function restOf({ cells, columns }: TableRow, separator: string): string {
  const values = cells.map(({ value }) => value);
  if (cells.length > columns.length) {
    return values.slice(columns.length - (columns.at(-1) ? 0 : 1)).join(separator);
  }
  // In a short row, a note has slid into the place of a stat.
  const last = values.at(-1) ?? '';
  return STATS.some((stat) => stat === columns[cells.length - 1]) && !isNumber(last) ? last : '';
}

export function problemOf(row: TableRow, separator: string, causes: readonly Cause[]): Problem {
  const written = fieldsInRow(row.cells, row.columns);
  return {
    ...remarkOf(row.line, ...causes.map((cause) => cause())),
    line: row.line,
    text: printable(row.text, SHOWN_LENGTH),
    fields: row.header ? null : byField((field) => printable(written[field], SHOWN_LENGTH)),
    ...(fitsColumns(row) ? {} : { rest: restOf(row, separator) }),
  };
}

export function headerCauses({ columns, repeated }: Header): Cause[] {
  const missing = unplacedIn(columns).filter((field) => field !== repeated);
  const causes: Cause[] = [];
  if (repeated) causes.push(() => notice('header.repeated', { field: fieldList([repeated]) }));
  if (missing.length > 0) {
    causes.push(() => notice('header.incomplete', { fields: fieldList(missing) }));
  }
  return causes;
}

function miscounted({ cells, columns }: TableRow, separator: string): Cause[] {
  const count = { found: cells.length, wanted: columns.length };
  const cause: Cause = () =>
    separator === '\t'
      ? notice('row.count.tab', count)
      : notice('row.count', { ...count, separator });
  if (cells.length > columns.length) return [cause];
  const missing = FIELDS.filter((field) => columns.indexOf(field) >= cells.length);
  return [cause, () => notice('row.missing', { fields: fieldList(missing) })];
}

/** What is wrong with how a row is divided, if anything. */
export function shapeCauses(row: TableRow, separator: string): Cause[] {
  const { text, cells, columns } = row;
  if (text.includes('\0')) return [() => notice('row.control')];
  const unplaced = unplacedIn(columns);
  if (unplaced.length > 0) return [() => notice('row.unplaced', { fields: fieldList(unplaced) })];
  if (row.lineCount > 1 && cells.some(({ value }, at) => columns[at] && /[\r\n]/.test(value))) {
    return [() => notice('row.line-break')];
  }
  if (!fitsColumns(row)) return miscounted(row, separator);
  if (separator !== ',') return [];
  const withComma = STATS.map((stat) => cells[columns.indexOf(stat)]?.value ?? '').find(
    (value) => readNumber(value, ',') && !readNumber(value, '.'),
  );
  return withComma ? [() => notice('row.decimal-comma', { text: excerpt(withComma) })] : [];
}
