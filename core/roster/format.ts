import type { Hero } from '../battle/hero.ts';
import { textCell, type CsvConvention } from '../shared/spreadsheet.ts';
import type { DecimalMark } from './decimals.ts';
import { FIELDS, type Field } from './fields.ts';

export function formatField(hero: Hero, field: Field, mark: DecimalMark): string {
  const value = hero[field];
  return typeof value === 'number' ? String(value).replace('.', mark) : textCell(value);
}

function formatRow(hero: Hero, { separator, mark }: CsvConvention): string {
  return FIELDS.map((field) => formatField(hero, field, mark)).join(separator);
}

/** A clean ListHero.txt. */
export function formatRoster(heroes: readonly Hero[]): string {
  return heroes.map((hero) => `${formatRow(hero, { separator: ';', mark: '.' })}\n`).join('');
}

/** For spreadsheets, which need the byte order mark to see that it is UTF-8. */
export function formatRosterCsv(heroes: readonly Hero[], convention: CsvConvention): string {
  const rows = [
    FIELDS.join(convention.separator),
    ...heroes.map((hero) => formatRow(hero, convention)),
  ];
  return `\uFEFF${rows.join('\r\n')}\r\n`;
}
