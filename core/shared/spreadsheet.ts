/** Apostrophes count too, so that guarding can be undone whatever the text. */
const FORMULA_START = /^'*[=+\-@]/;

/** A spreadsheet runs a cell such as `=1+1` as a formula; with an apostrophe first, it is text. */
function guardFormula(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
}

/** Text as one cell of a delimited file: never a formula, a comment or two cells. */
export function textCell(text: string): string {
  const guarded = guardFormula(text);
  return /^#|[",;|\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

export interface CsvConvention {
  readonly separator: ',' | ';';
  readonly mark: '.' | ',';
}

/** These write a decimal point, and yet their systems separate a list with semicolons. */
const SEMICOLON_REGIONS = /-(CH|LI)\b/;

/** How the spreadsheets of a system locale, such as "tr-TR", expect a CSV file to be written. */
export function csvConventionOf(locale: string): CsvConvention {
  // Linux may answer "c" or "en-US@posix", which Intl refuses.
  const tag = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?\b/.exec(locale)?.[0] ?? 'en';
  const mark = (1.5).toLocaleString(tag, { numberingSystem: 'latn' }).includes(',') ? ',' : '.';
  return { separator: mark === ',' || SEMICOLON_REGIONS.test(tag) ? ';' : ',', mark };
}
