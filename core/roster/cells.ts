/** A field of a line, with its place there, so that an edit can replace just that. */
export interface Cell {
  /** Without its quotes and the spaces around it. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

/** Whatever follows this many cells is taken as one, which bounds the work on a line. */
const MAX_CELLS = 256;

function skipSpaces(line: string, from: number, separator: string): number {
  let index = from;
  while (line[index] !== separator && line[index]?.trim() === '') index++;
  return index;
}

/** The place of the first quote from here on that is not doubled, or -1. */
export function closingQuote(line: string, from: number): number {
  let close = line.indexOf('"', from);
  while (close >= 0 && line[close + 1] === '"') close = line.indexOf('"', close + 2);
  return close;
}

/** Null unless the quotes enclose the whole cell: `"Big" Joe` is plain text. */
export function quotedCell(line: string, start: number, separator: string): Cell | null {
  if (line[start] !== '"') return null;
  const close = closingQuote(line, start + 1);
  if (close < 0) return null;
  const next = line[skipSpaces(line, close + 1, separator)];
  if (next !== undefined && next !== separator) return null;
  const value = line.slice(start + 1, close).replaceAll('""', '"');
  return { value: value.trim(), start, end: close + 1 };
}

function plainCell(line: string, start: number, stop: number): Cell {
  const value = line.slice(start, stop < 0 ? undefined : stop).trimEnd();
  return { value, start, end: start + value.length };
}

/** The cells of one row, without the empty ones at its end. */
export function splitCells(line: string, separator: string): Cell[] {
  const cells: Cell[] = [];
  for (let from = 0; ;) {
    const start = skipSpaces(line, from, separator);
    if (cells.length === MAX_CELLS) {
      if (line.slice(start).replaceAll(separator, '').trim() !== '') {
        cells.push(plainCell(line, start, -1));
      }
      break;
    }
    const cell =
      quotedCell(line, start, separator) ?? plainCell(line, start, line.indexOf(separator, start));
    cells.push(cell);
    from = line.indexOf(separator, cell.end) + 1;
    if (from === 0) break;
  }
  while (cells.at(-1)?.value === '') cells.pop();
  return cells;
}

/** Whether a cell starts with a quote that this line does not close. */
export function opensQuote(line: string, separator: string): boolean {
  return (
    line.includes('"') &&
    splitCells(line, separator).some(
      ({ start }) => line[start] === '"' && closingQuote(line, start + 1) < 0,
    )
  );
}
