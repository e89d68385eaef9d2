import width from 'string-width';

const GAP = 2;

/** Rows as lines, with their columns lined up. A wide letter takes two places in a terminal. */
export function formatTable(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, width(cell))));
  }
  return rows.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - width(cell) + GAP))
      .join('')
      .trimEnd(),
  );
}
