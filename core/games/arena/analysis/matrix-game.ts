import { itemAt, range, sum } from '../../../shared/lists.ts';
import { optimize, subtractRow, type Tableau } from './simplex.ts';

/** What a row scores against a column, from −1 to 1. The column scores the opposite. */
export type Payoff = (row: number, column: number) => number;

/** The chance of each strategy that is played at all. */
export type Weights = Map<number, number>;

/** Makes every payoff positive, which the linear program needs. */
const SHIFT = 2;
const SMALLEST_WEIGHT = 1e-10;

/** Column strategy n is variable n; the slack of row strategy n is variable ~n, which is negative. */
const isSlack = (variable: number): boolean => variable < 0;

function normalize(entries: readonly (readonly [number, number])[]): Weights {
  const played = entries.filter(([, amount]) => amount > SMALLEST_WEIGHT);
  const total = sum(played.map(([, amount]) => amount));
  return new Map(played.map(([strategy, amount]) => [strategy, amount / total]));
}

/**
 * A zero-sum game that stays solved while strategies come and go. Each change starts from the last
 * optimum, and so takes a few pivots where a fresh solve takes hundreds.
 */
export class MatrixGame {
  readonly #payoff: Payoff;
  #tableau: Tableau;

  constructor(payoff: Payoff, rows: readonly number[], columns: readonly number[]) {
    this.#payoff = payoff;
    const width = columns.length + 1;
    const cells = new Float64Array((rows.length + 1) * width).fill(-1, 1, width);
    let at = width;
    for (const row of rows) {
      cells[at++] = 1;
      for (const column of columns) cells[at++] = payoff(row, column) + SHIFT;
    }
    this.#tableau = { cells, rows: [0, ...rows.map((row) => ~row)], columns: [0, ...columns] };
    optimize(this.#tableau, 'primal');
  }

  /** What the rows score under best play. */
  get value(): number {
    return 1 / itemAt(this.#tableau.cells, 0) - SHIFT;
  }

  rowWeights(): Weights {
    const { cells, columns } = this.#tableau;
    return normalize(
      columns.flatMap((variable, at) =>
        isSlack(variable) ? [[~variable, itemAt(cells, at)] as const] : [],
      ),
    );
  }

  columnWeights(): Weights {
    const { cells, rows, columns } = this.#tableau;
    return normalize(
      rows.flatMap((variable, at) =>
        at === 0 || isSlack(variable)
          ? []
          : [[variable, itemAt(cells, at * columns.length)] as const],
      ),
    );
  }

  addColumns(strategies: readonly number[]): void {
    const first = this.#tableau.columns.length;
    const { cells, rows, columns } = this.#reshape(() => true, [], strategies);
    const width = columns.length;
    strategies.forEach((strategy, index) => {
      const entry = (variable: number): number =>
        isSlack(variable) ? this.#payoff(~variable, strategy) + SHIFT : 0;
      const entries = Float64Array.from(columns, entry);
      rows.forEach((variable, row) => {
        let cell = row === 0 ? -1 : entry(variable);
        for (let at = 1; at < first; at++) {
          cell += (cells[row * width + at] ?? 0) * (entries[at] ?? 0);
        }
        cells[row * width + first + index] = cell;
      });
    });
    optimize(this.#tableau, 'primal');
  }

  addRows(strategies: readonly number[]): void {
    const first = this.#tableau.rows.length;
    const slacks = strategies.map((strategy) => ~strategy);
    const { cells, rows, columns } = this.#reshape(() => true, slacks, []);
    const width = columns.length;
    strategies.forEach((strategy, index) => {
      const start = (first + index) * width;
      const entry = (variable: number): number =>
        isSlack(variable) ? 0 : this.#payoff(strategy, variable) + SHIFT;
      columns.forEach((variable, at) => (cells[start + at] = at === 0 ? 1 : entry(variable)));
      rows.forEach((variable, row) => {
        if (row === 0 || isSlack(variable)) return;
        subtractRow(cells, start, row * width, width, entry(variable));
      });
    });
    optimize(this.#tableau, 'dual');
  }

  /** Removes these strategies from both players, who must be playing none of them. */
  remove(strategies: ReadonlySet<number>): void {
    this.#reshape((variable) => !strategies.has(isSlack(variable) ? ~variable : variable), [], []);
  }

  #reshape(
    keeps: (variable: number) => boolean,
    newRows: readonly number[],
    newColumns: readonly number[],
  ): Tableau {
    const old = this.#tableau;
    const kept = (variables: readonly number[]): number[] =>
      range(variables.length).filter((at) => at === 0 || keeps(itemAt(variables, at)));
    const keptRows = kept(old.rows);
    const keptColumns = kept(old.columns);
    const rows = [...keptRows.map((at) => itemAt(old.rows, at)), ...newRows];
    const columns = [...keptColumns.map((at) => itemAt(old.columns, at)), ...newColumns];
    const cells = new Float64Array(rows.length * columns.length);
    keptRows.forEach((from, row) => {
      let at = row * columns.length;
      const start = from * old.columns.length;
      for (const column of keptColumns) cells[at++] = old.cells[start + column] ?? 0;
    });
    return (this.#tableau = { cells, rows, columns });
  }

  /** The strategies that are out of both players' bases, and so can be removed. */
  idleStrategies(): number[] {
    const { rows, columns } = this.#tableau;
    const slackRows = new Set(rows);
    return columns.filter(
      (variable, at) => at > 0 && !isSlack(variable) && slackRows.has(~variable),
    );
  }
}
