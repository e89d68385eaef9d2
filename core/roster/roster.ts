import type { Hero } from '../battle/hero.ts';
import type { Notice } from '../shared/result.ts';
import { unplacedIn, type Columns } from './columns.ts';
import type { DecimalMark } from './decimals.ts';
import type { HeroFields } from './fields.ts';
import type { TableRow } from './table.ts';
import type { TextFile } from './text-file.ts';

/** Something said about a line of a hero list, or about all of it. */
export interface Remark {
  /** Counted from 1; null when it is about the whole file. */
  readonly line: number | null;
  /** The causes, in English. */
  readonly message: string;
  readonly causes: readonly Notice[];
}

/** A row that gave no hero. */
export interface Problem extends Remark {
  readonly line: number;
  /** The row, fit to show. */
  readonly text: string;
  /** What the row has in each field; null for a header row. */
  readonly fields: HeroFields | null;
  /** Set when the row does not fit its columns: what it holds beside the fields. */
  readonly rest?: string;
}

export interface Roster {
  readonly heroes: readonly Hero[];
  readonly problems: readonly Problem[];
  /** One about a skipped line that may be a hero has all that is needed to mend it. */
  readonly notices: readonly (Remark | Problem)[];
}

/** The rows under one header, or above the first, for saying which column is which. */
export interface Table {
  /** The header's; 0 for the rows above any. */
  readonly line: number;
  readonly headings: readonly string[];
  readonly columns: Columns;
  /** The cells of its first rows, fit to show. */
  readonly samples: readonly (readonly string[])[];
}

/** A roster with how it was written, which an edit keeps. */
export interface RosterFile {
  readonly roster: Roster;
  readonly source: TextFile;
  readonly separator: string;
  readonly mark: () => DecimalMark | null;
  readonly tables: readonly [Table, ...Table[]];
  /** The header rows, by line. */
  readonly headers: ReadonlyMap<number, TableRow>;
  /** Each hero by its `nameKey`. */
  readonly heroes: ReadonlyMap<string, { readonly hero: Hero; readonly line: number }>;
  /** The row that starts on a line. */
  readonly rowAt: (line: number) => TableRow | undefined;
  /** The rows that are listed as refused or skipped, by line. */
  readonly unread: ReadonlyMap<number, TableRow>;
}

export function isProblem(remark: Remark): remark is Problem {
  return 'text' in remark;
}

/** A line's table, if its columns must be named before the line can be mended. */
export function unclearTableAt(tables: readonly Table[], line: number): Table | undefined {
  const table = tables.findLast((one) => one.line <= line);
  return table && unplacedIn(table.columns).length > 0 ? table : undefined;
}
