const GAP = 2;

/** Rows as lines, with their columns lined up. Only a player's own text needs a better `width`. */
export function formatTable(
  rows: readonly (readonly string[])[],
  width = (cell: string): number => cell.length,
): string[] {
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
