/**
 * A condensed simplex tableau, row after row. Row 0 is the objective and column 0 the constants:
 * each row's variable is its constant, less its cells times their columns' variables.
 */
export interface Tableau {
  readonly cells: Float64Array;
  /** The variable that each row stands for. */
  readonly rows: number[];
  /** The variable that each column stands for. These are all 0. */
  readonly columns: number[];
}

/** The primal method walks the columns; the dual method is the same walk over the rows. */
interface Walk {
  readonly lines: number;
  readonly lineStep: number;
  readonly length: number;
  readonly cellStep: number;
  readonly sign: number;
}

const TOLERANCE = 1e-11;
const SMALLEST_PIVOT = 1e-8;

/** Far more than a solve takes, so reaching it means that rounding has the method in a cycle. */
const MOST_PIVOTS_PER_LINE = 50;

/** The steepest edge: the line that gains most for its length. 0 when none gains. */
function chooseLine(cells: Float64Array, { lines, lineStep, length, cellStep }: Walk): number {
  let chosen = 0;
  let steepest = 0;
  for (let line = 1; line < lines; line++) {
    const start = line * lineStep;
    const gain = -(cells[start] ?? 0);
    if (gain <= TOLERANCE) continue;
    let norm = 1;
    for (let at = start + cellStep, end = start + length * cellStep; at < end; at += cellStep) {
      const cell = cells[at] ?? 0;
      norm += cell * cell;
    }
    if ((gain * gain) / norm > steepest) {
      steepest = (gain * gain) / norm;
      chosen = line;
    }
  }
  return chosen;
}

/** Harris's ratio test: of the cells that nearly tie for the bound, the largest is the safest. */
function chooseCell(cells: Float64Array, walk: Walk, line: number): number {
  const { lineStep, length, cellStep, sign } = walk;
  let bound = Infinity;
  for (let index = 1; index < length; index++) {
    const cell = sign * (cells[line * lineStep + index * cellStep] ?? 0);
    if (cell <= SMALLEST_PIVOT) continue;
    bound = Math.min(bound, (Math.max(0, cells[index * cellStep] ?? 0) + TOLERANCE) / cell);
  }
  let chosen = 0;
  let largest = SMALLEST_PIVOT;
  for (let index = 1; index < length; index++) {
    const cell = sign * (cells[line * lineStep + index * cellStep] ?? 0);
    if (cell > largest && (cells[index * cellStep] ?? 0) <= bound * cell) {
      largest = cell;
      chosen = index;
    }
  }
  return chosen;
}

/** Subtracts a multiple of `width` cells at `source` from those at `target`. */
export function subtractRow(
  cells: Float64Array,
  target: number,
  source: number,
  width: number,
  multiple: number,
): void {
  for (let column = 0; column < width; column++) {
    cells[target + column] =
      (cells[target + column] ?? 0) - multiple * (cells[source + column] ?? 0);
  }
}

function pivot({ cells, rows, columns }: Tableau, row: number, column: number): void {
  const width = columns.length;
  const source = row * width;
  const inverse = 1 / (cells[source + column] ?? 1);
  cells[source + column] = 1;
  for (let at = source; at < source + width; at++) cells[at] = (cells[at] ?? 0) * inverse;
  for (let target = 0; target < cells.length; target += width) {
    const multiple = cells[target + column] ?? 0;
    if (target === source || multiple === 0) continue;
    cells[target + column] = 0;
    subtractRow(cells, target, source, width, multiple);
  }
  const leaving = rows[row] ?? 0;
  rows[row] = columns[column] ?? 0;
  columns[column] = leaving;
}

/** Pivots to the optimum: by the primal method after new columns, by the dual after new rows. */
export function optimize(tableau: Tableau, method: 'primal' | 'dual'): void {
  const height = tableau.rows.length;
  const width = tableau.columns.length;
  const walk: Walk =
    method === 'primal'
      ? { lines: width, lineStep: 1, length: height, cellStep: width, sign: 1 }
      : { lines: height, lineStep: width, length: width, cellStep: 1, sign: -1 };
  for (let left = MOST_PIVOTS_PER_LINE * (width + height); left > 0; left--) {
    const line = chooseLine(tableau.cells, walk);
    const cell = line && chooseCell(tableau.cells, walk, line);
    if (cell === 0) return;
    if (method === 'primal') pivot(tableau, cell, line);
    else pivot(tableau, line, cell);
  }
}
