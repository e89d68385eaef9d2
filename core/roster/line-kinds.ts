import { bestOf, sum } from '../shared/lists.ts';
import { splitCells, type Cell } from './cells.ts';
import { readHeader } from './columns.ts';
import { isNumber } from './decimals.ts';
import { elementNamed, FIELDS } from './fields.ts';

const SEPARATORS = [';', '\t', ','];
const SEPARATOR_LINE = /^\uFEFF? *"?sep *= *([;,\t|])"?[;,\s]*$/i;
/** Old DOS programs end a file with Ctrl-Z. */
const END_OF_FILE_MARK = '\x1A';
const SAMPLE_LINES = 500;
const SAMPLE_LENGTH = 2000;

export function isComment(line: string): boolean {
  return /^\s*#/.test(line);
}

/** A blank line, a row of bare separators, a `sep=;` line, or the fence of a list copied from a chat. */
export function isFiller(line: string): boolean {
  if (!/[^\s;,]/.test(line) || line === END_OF_FILE_MARK) return true;
  return SEPARATOR_LINE.test(line) || /^```\w*\s*$/.test(line);
}

function holdsData({ value }: Cell): boolean {
  return isNumber(value) || elementNamed(value) !== undefined;
}

/** Whether cells look like a hero's, in whatever order, and however wrong. */
export function looksLikeHero(cells: readonly Cell[]): boolean {
  const numbers = cells.filter(({ value }) => isNumber(value)).length;
  return numbers >= (cells.some(({ value }) => elementNamed(value)) ? 2 : 4);
}

/** Whether a line above the first header or hero may be skipped. */
export function isTitle(line: string, cells: readonly Cell[]): boolean {
  if (/[^\P{Cc}\t\r\n]/u.test(line)) return false;
  if (cells.filter((cell) => cell.value !== '').length > 1) return !cells.some(holdsData);
  // A hero typed with some other separator is one field, but no title.
  const words = line.slice(0, SAMPLE_LENGTH).split(/[\s;,|:"]+/);
  const numbers = words.filter(isNumber).length;
  return numbers < (words.some(elementNamed) ? 2 : 4);
}

/** Whole rows weigh far more than lines that merely hold the separator, as a title may. */
function evidenceFor(separator: string, line: string): number {
  const cells = splitCells(line, separator);
  if (cells.length < 2) return 0;
  const isRow = cells.some((cell) => elementNamed(cell.value)) || readHeader(cells) !== null;
  if (isRow && cells.length >= FIELDS.length) return SAMPLE_LINES ** 2;
  return isRow ? SAMPLE_LINES : 0;
}

/** The separator that a `sep=` line names, else the one that makes most lines into rows. */
export function findSeparator(lines: readonly string[]): string {
  const sample: string[] = [];
  for (const line of lines) {
    const declared = SEPARATOR_LINE.exec(line)?.[1];
    if (declared) return declared;
    if (!/[;,\t]/.test(line) || isComment(line) || isFiller(line)) continue;
    if (sample.push(line.slice(0, SAMPLE_LENGTH)) === SAMPLE_LINES) break;
  }
  return bestOf(SEPARATORS, (separator) => sum(sample.map((line) => evidenceFor(separator, line))));
}
