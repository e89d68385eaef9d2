const BLOCK_CELLS = 1 << 18;

/** Cuts small tables from large blocks: allocating thousands singly takes longer than filling them. */
export class TablePool {
  #block = new Float64Array(0);
  #used = 0;

  /** A copy of some tables, end to end. */
  join(parts: readonly Float64Array[]): Float64Array {
    const cells = parts.reduce((total, { length }) => total + length, 0);
    if (this.#used + cells > this.#block.length) {
      this.#block = new Float64Array(Math.max(cells, BLOCK_CELLS));
      this.#used = 0;
    }
    for (const part of parts) {
      this.#block.set(part, this.#used);
      this.#used += part.length;
    }
    return this.#block.subarray(this.#used - cells, this.#used);
  }
}

/** Whether a table holds these parts, end to end. */
export function isJoined(
  table: Float64Array,
  parts: readonly Float64Array[],
  tolerance: number,
): boolean {
  let at = 0;
  for (const part of parts) {
    for (let index = 0; index < part.length; index++) {
      if (Math.abs(cell(part, index) - cell(table, at++)) > tolerance) return false;
    }
  }
  return true;
}

/** Reads a cell that is known to exist. Unlike `itemAt`, it sees one kind of array and inlines. */
export function cell(table: Float64Array, index: number): number {
  return table[index] ?? NaN;
}
