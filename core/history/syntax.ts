import { fail, ok, type Result } from '../shared/result.ts';
import type { Sides } from '../shared/sides.ts';

/** A record's six fields, with their escapes still in them. */
export interface Fields {
  readonly time: string;
  readonly players: Sides<string>;
  readonly teams: Sides<string>;
  readonly result: string;
}

const FIELD = String.raw`\s*<([^\\<>]*(?:\\.[^\\<>]*)*)>`;
const WHOLE_RECORD = new RegExp(String.raw`^${FIELD.repeat(6)}\s*$`);
const TIME = String.raw`<\s*\d\d?(?:/\d\d?){4}/\d{4}\s*>`;
// Where a seventh field follows, the first ones are those of a torn record.
const ANY_RECORD = new RegExp(String.raw`${TIME}${FIELD.repeat(5)}(?!(?!\s*${TIME})${FIELD})`, 'g');

/** Windows' `copy a+b` ends its output with this. */
const END_OF_FILE_MARK = '\u001a';

export function escapeName(name: string): string {
  return name.replace(/[\\<>|;]/g, '\\$&');
}

/** A backslash before any other character was typed by hand, and stands for itself. */
export function unescapeName(text: string): string {
  return text.replace(/\\([\\<>|;])/g, '$1');
}

function isEscaped(text: string, index: number): boolean {
  let backslashes = 0;
  while (text[index - backslashes - 1] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** Where `sought` next stands with no escape before it, or the text's length. */
export function findUnescaped(text: string, sought: string, from = 0): number {
  let index = text.indexOf(sought, from);
  while (index > 0 && isEscaped(text, index)) index = text.indexOf(sought, index + 1);
  return index < 0 ? text.length : index;
}

export function splitUnescaped(text: string, separator: string): string[] {
  const parts: string[] = [];
  for (let from = 0; from <= text.length;) {
    const end = findUnescaped(text, separator, from);
    parts.push(text.slice(from, end).trim());
    from = end + 1;
  }
  return parts;
}

export function readFields(text: string): Result<Fields> {
  const found = WHOLE_RECORD.exec(text);
  if (!found) return fail('log-fields');
  return ok({
    time: found[1] ?? '',
    players: { a: found[2] ?? '', b: found[4] ?? '' },
    teams: { a: found[3] ?? '', b: found[5] ?? '' },
    result: found[6] ?? '',
  });
}

/** Looks up the `;key=value` parts of a result field. */
export function resultKeys(result: string): (key: string) => string | undefined {
  const tidy = result.includes('; ') || result.includes(' =') ? tidyKeys(result) : result;
  return (key) => {
    const opening = `;${key}=`;
    const from = findUnescaped(tidy, opening) + opening.length;
    return from > tidy.length ? undefined : tidy.slice(from, findUnescaped(tidy, ';', from)).trim();
  };
}

function tidyKeys(result: string): string {
  return splitUnescaped(result, ';')
    .map((part) => part.replace(/^(\w+) +=/, '$1='))
    .join(';');
}

/**
 * Cuts a line into its records and whatever stands between them. Joining two logs puts two records
 * on one line where the first log has no final line end, or ends in a torn line.
 */
export function splitRecords(line: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { index, 0: record } of line.matchAll(ANY_RECORD)) {
    pieces.push(line.slice(from, index), record);
    from = index + record.length;
  }
  pieces.push(line.slice(from));
  // `trim` takes a byte order mark for a space.
  return pieces.filter((piece) => piece.replaceAll(END_OF_FILE_MARK, '').trim() !== '');
}
