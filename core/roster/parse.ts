import type { Hero } from '../battle/hero.ts';
import { nameKey } from '../shared/names.ts';
import { fail, notice, ok, type Result } from '../shared/result.ts';
import { fieldsInRow, type Columns } from './columns.ts';
import type { DecimalMark } from './decimals.ts';
import { excerpt } from './excerpt.ts';
import { checkHero, fieldList, FIELDS, type Cause } from './fields.ts';
import { MAX_HEROES, MAX_LISTED_PROBLEMS, MAX_ROSTER_BYTES, tooManyBytes } from './limits.ts';
import { findSeparator, isComment, isTitle } from './line-kinds.ts';
import { headerCauses, problemOf, remarkOf, shapeCauses } from './problems.ts';
import type { Problem, Remark, Roster, RosterFile, Table } from './roster.ts';
import { findDecimalMark, tableRows, type Sheet, type TableRow } from './table.ts';
import { decodeFile, lineText, textFileOf, type TextFile } from './text-file.ts';

/** A file with more text than this above its first hero is some other kind of file. */
const MAX_TITLES = 1000;
/** A title with this many cells may well be a hero, or a header in another language. */
const CELLS_OF_A_ROW = 4;
const SAMPLE_ROWS = 4;

/** Fails only for a file past a limit. A bad line is a problem, and the other heroes load. */
export function parseRoster(content: string | Uint8Array): Result<Roster> {
  const file = parseRosterFile(content);
  return file.ok ? ok(file.value.roster) : file;
}

/** `columns` are those of the rows above any header. */
export function parseRosterFile(
  content: string | Uint8Array,
  columns: Columns = FIELDS,
): Result<RosterFile> {
  if (content.length > MAX_ROSTER_BYTES) return tooManyBytes();
  const source = typeof content === 'string' ? textFileOf(content) : decodeFile(content);
  const lines = source.lines.map((line) => lineText(line, source.encoding));
  return new SheetReader({ source, lines, separator: findSeparator(lines), columns }).read();
}

function encodingRemarks({ encoding, lines }: TextFile): Remark[] {
  if (encoding === 'utf-8') return [];
  const isCodePage = encoding === 'windows-1252';
  if (!isCodePage && !lines.some((line) => line.includes('\uFFFD'))) return [];
  const cause = notice(isCodePage ? 'file.code-page' : 'file.broken-letters');
  return [remarkOf(null, cause, notice('file.save-as-utf8'))];
}

function shownCells({ cells }: TableRow): string[] {
  return cells.map(({ value }) => excerpt(value));
}

type GrowingTable = Table & { headings: string[]; samples: string[][] };

/** Sorts each row into a header, a title, a hero or a problem. */
class SheetReader {
  readonly #heroes = new Map<string, { hero: Hero; line: number }>();
  readonly #headers = new Map<number, TableRow>();
  readonly #unread = new Map<number, TableRow>();
  readonly #tables: [GrowingTable, ...GrowingTable[]];
  readonly #problems: Problem[] = [];
  readonly #notices: Remark[];
  #table: GrowingTable;
  #unlisted = 0;
  #titlesLeft = MAX_TITLES;
  #mark: DecimalMark | null | undefined;
  #rows: ReadonlyMap<number, TableRow> | undefined;

  constructor(private readonly sheet: Sheet) {
    this.#table = { line: 0, headings: [], columns: sheet.columns, samples: [] };
    this.#tables = [this.#table];
    this.#notices = encodingRemarks(sheet.source);
  }

  read(): Result<RosterFile> {
    for (const row of tableRows(this.sheet)) {
      const causes = this.#readRow(row);
      if (causes.length > 0) this.#list(this.#problems, row, causes);
      if (this.#heroes.size > MAX_HEROES) return fail('too-many-heroes', { limit: MAX_HEROES });
    }
    if (this.#unlisted > 0) {
      this.#notices.unshift(remarkOf(null, notice('file.unlisted', { count: this.#unlisted })));
    }
    const heroes = Array.from(this.#heroes.values(), ({ hero }) => hero);
    return ok({
      roster: { heroes, problems: this.#problems, notices: this.#notices },
      source: this.sheet.source,
      separator: this.sheet.separator,
      mark: this.#findMark,
      tables: this.#tables,
      headers: this.#headers,
      heroes: this.#heroes,
      rowAt: this.#rowAt,
      unread: this.#unread,
    });
  }

  /** Few files have a number that depends on the decimal mark, so few pay for a second pass. */
  readonly #findMark = (): DecimalMark | null => {
    if (this.#mark === undefined) this.#mark = findDecimalMark(this.sheet);
    return this.#mark;
  };

  /** Only an edit needs a hero's cells, and holding them all would slow the reading of a long list. */
  readonly #rowAt = (line: number): TableRow | undefined => {
    this.#rows ??= new Map(Array.from(tableRows(this.sheet), (row) => [row.line, row]));
    return this.#rows.get(line);
  };

  #list(remarks: Remark[], row: TableRow, causes: readonly Cause[]): void {
    if (remarks.length >= MAX_LISTED_PROBLEMS) this.#unlisted++;
    else {
      remarks.push(problemOf(row, this.sheet.separator, causes));
      this.#unread.set(row.line, row);
    }
  }

  /** Gives the causes for which the row is refused, if any. */
  #readRow(row: TableRow): Cause[] {
    if (row.header) {
      this.#titlesLeft = 0;
      this.#headers.set(row.line, row);
      this.#table = {
        line: row.line,
        headings: shownCells(row),
        columns: row.columns,
        samples: [],
      };
      this.#tables.push(this.#table);
      return headerCauses(row.header);
    }
    if (isComment(row.text)) this.#list(this.#notices, row, [() => notice('row.comment')]);
    else if (this.#titlesLeft-- > 0 && isTitle(row.text, row.cells)) this.#skipTitle(row);
    else return this.#readHero(row);
    return [];
  }

  #skipTitle(row: TableRow): void {
    if (row.cells.filter(({ value }) => value !== '').length < CELLS_OF_A_ROW) return;
    this.#table.headings = shownCells(row);
    const fields = fieldList(row.columns.filter((field) => field !== null));
    this.#list(this.#notices, row, [() => notice('row.unknown-header', { fields })]);
  }

  #readHero(row: TableRow): Cause[] {
    if (this.#table.samples.length < SAMPLE_ROWS) this.#table.samples.push(shownCells(row));
    const misshapen = shapeCauses(row, this.sheet.separator);
    if (misshapen.length > 0) return misshapen;
    const { hero, errors, notices } = checkHero(
      fieldsInRow(row.cells, row.columns),
      this.#findMark,
    );
    if (!hero) return Object.values(errors);
    const key = nameKey(hero.name);
    const first = this.#heroes.get(key);
    if (first)
      return [() => notice('row.name-taken', { name: excerpt(hero.name), line: first.line })];
    this.#titlesLeft = 0;
    this.#heroes.set(key, { hero, line: row.line });
    for (const cause of Object.values(notices)) this.#notices.push(remarkOf(row.line, cause()));
    return [];
  }
}
