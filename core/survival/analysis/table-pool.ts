const BLOCK_CELLS = 1 << 18;

/** Cuts small tables from large blocks: allocating thousands singly takes longer than filling them. */
export class TablePool {
  #block = new ArrayBuffer(0);
  #used = 0;

  /** A table of zeros. */
  take(cells: number): Float64Array {
    const bytes = cells * Float64Array.BYTES_PER_ELEMENT;
    if (this.#used + bytes > this.#block.byteLength) {
      this.#block = new Float64Array(Math.max(cells, BLOCK_CELLS)).buffer;
      this.#used = 0;
    }
    this.#used += bytes;
    return new Float64Array(this.#block, this.#used - bytes, cells);
  }
}

/** Reads a cell that is known to exist. Unlike `itemAt`, it sees one kind of array and inlines. */
export function cell(table: Float64Array, index: number): number {
  return table[index] ?? NaN;
}
