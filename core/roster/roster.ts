import type { Hero } from '../battle/hero.ts';
import type { Columns } from './columns.ts';
import type { DecimalMark } from './decimals.ts';
import type { HeroFields } from './fields.ts';
import type { TextFile } from './text-file.ts';

export interface Problem {
  /** Counted from 1. */
  readonly line: number;
  readonly message: string;
  /** The line, fit to show. */
  readonly text: string;
  /** What the line has in each field; null for a header row. */
  readonly fields: HeroFields | null;
}

export interface Notice {
  /** Null when it is about the whole file. */
  readonly line: number | null;
  readonly message: string;
}

export interface Roster {
  readonly heroes: readonly Hero[];
  readonly problems: readonly Problem[];
  readonly notices: readonly Notice[];
}

export interface Row {
  readonly line: number;
  readonly columns: Columns;
}

/** A roster with how it was written, which an edit keeps. */
export interface RosterFile {
  readonly roster: Roster;
  readonly source: TextFile;
  readonly separator: string;
  readonly mark: () => DecimalMark | null;
  /** The header rows, in order. */
  readonly headers: readonly Row[];
  /** Each hero by its `nameKey`. */
  readonly rows: ReadonlyMap<string, Row & { readonly hero: Hero }>;
}
