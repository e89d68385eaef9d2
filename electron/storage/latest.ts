/** A value that is slow to make. It is made again only for a new stamp, and never twice at once. */
export class Latest<Value> {
  #last: { stamp: string; value: Promise<Value> } | undefined;

  get(stamp: string, make: () => Promise<Value>): Promise<Value> {
    if (this.#last?.stamp !== stamp) {
      this.#last = { stamp, value: this.#last?.value.then(make, make) ?? make() };
    }
    return this.#last.value;
  }
}
