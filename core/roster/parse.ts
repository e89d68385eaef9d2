import type { Hero } from '../battle/hero.ts';
import { nameKey } from '../shared/names.ts';
import { formatCount } from '../shared/numbers.ts';
import { ok, type Result } from '../shared/result.ts';
import { fieldsInRow } from './columns.ts';
import { excerpt } from './excerpt.ts';
import { checkHero } from './fields.ts';
import {
  MAX_HEROES,
  MAX_LISTED_PROBLEMS,
  MAX_ROSTER_BYTES,
  tooManyBytes,
  tooManyHeroes,
} from './limits.ts';
import { findSeparator, isTitle } from './line-kinds.ts';
import { problemOf, shapeProblem, type Cause } from './problems.ts';
import type { Notice, Problem, Roster, RosterFile, Row } from './roster.ts';
import { findDecimalMark, tableRows, type TableRow } from './table.ts';
import { decodeFile, lineText, textFileOf, type TextFile } from './text-file.ts';

/** A file with more text than this above its first hero is some other kind of file. */
const MAX_TITLES = 1000;
const NOT_UTF8 = 'The file is not UTF-8, so it was read as Windows-1252.';

/** Fails only for a file past a limit. A bad line is a problem, and the other heroes load. */
export function parseRoster(content: string | Uint8Array): Result<Roster> {
  const file = parseRosterFile(content);
  return file.ok ? ok(file.value.roster) : file;
}

export function parseRosterFile(content: string | Uint8Array): Result<RosterFile> {
  if (content.length > MAX_ROSTER_BYTES) return tooManyBytes();
  return readLines(typeof content === 'string' ? textFileOf(content) : decodeFile(content));
}

/** Few files have a number that depends on the decimal mark, so few pay for a second pass. */
function lazily<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => (known ??= { value: compute() }).value;
}

function readLines(source: TextFile): Result<RosterFile> {
  const lines = source.lines.map((line) => lineText(line, source.encoding));
  const separator = findSeparator(lines);
  const mark = lazily(() => findDecimalMark(lines, separator));
  const rows = new Map<string, Row & { hero: Hero }>();
  const headers: Row[] = [];
  const problems: Problem[] = [];
  const notices: Notice[] = [];
  let unlisted = 0;
  let titlesLeft = MAX_TITLES;

  /** Takes in the row's hero, or gives the cause why not. */
  function readHero(row: TableRow): Cause | null {
    const { line, cells, columns } = row;
    const misshapen = shapeProblem(row, separator);
    if (misshapen) return misshapen;
    const checked = checkHero(fieldsInRow(cells, columns), mark);
    const { hero } = checked;
    if (!hero) return () => Object.values(checked.errors).join(' ');
    const key = nameKey(hero.name);
    const first = rows.get(key);
    if (first) return () => `The name ${excerpt(hero.name)} is already used on line ${first.line}.`;
    rows.set(key, { line, columns, hero });
    for (const message of Object.values(checked.notices)) notices.push({ line, message });
    return null;
  }

  function readRow(row: TableRow): Cause | null {
    if (row.header) {
      const { problem } = row.header;
      headers.push({ line: row.line, columns: row.columns });
      return problem === null ? null : () => problem;
    }
    const mayBeTitle = rows.size === 0 && !row.isTorn && titlesLeft-- > 0;
    return mayBeTitle && isTitle(row.text, row.cells) ? null : readHero(row);
  }

  if (source.encoding === 'windows-1252') notices.push({ line: null, message: NOT_UTF8 });
  for (const row of tableRows(lines, separator)) {
    const cause = readRow(row);
    if (cause && problems.length < MAX_LISTED_PROBLEMS) problems.push(problemOf(row, cause()));
    else if (cause) unlisted++;
    if (rows.size > MAX_HEROES) return tooManyHeroes();
  }
  if (unlisted > 0) {
    const message = `Not listed: ${formatCount(unlisted, 'more line')} with a problem.`;
    notices.unshift({ line: null, message });
  }
  const heroes = Array.from(rows.values(), (row) => row.hero);
  return ok({ roster: { heroes, problems, notices }, source, separator, mark, headers, rows });
}
