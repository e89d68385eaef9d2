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
