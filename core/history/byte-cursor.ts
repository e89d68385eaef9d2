/** A table with a 1 for each byte that passes a test of its character. */
export function byteClass(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, byte) =>
    Number(pattern.test(String.fromCharCode(byte))),
  );
}

const ZERO = '0'.charCodeAt(0);

/** Steps through bytes without making a string of them. Once it has failed, it stays failed. */
export class ByteCursor {
  bytes: Uint8Array = new Uint8Array();
  at = 0;
  failed = false;

  start(bytes: Uint8Array, at: number): void {
    this.bytes = bytes;
    this.at = at;
    this.failed = false;
  }

  /** Passes over ASCII text if it comes next. */
  take(text: string): boolean {
    const { bytes, at } = this;
    for (let index = 0; index < text.length; index++) {
      if (bytes[at + index] !== text.charCodeAt(index)) return false;
    }
    this.at += text.length;
    return true;
  }

  expect(text: string): void {
    if (!this.take(text)) this.failed = true;
  }

  /** Passes over bytes of a class, and gives how many there were. */
  skip(allowed: Uint8Array): number {
    const { bytes, at } = this;
    let end = at;
    while (allowed[bytes[end] ?? 0] === 1) end++;
    this.at = end;
    return end - at;
  }

  /** A number of exactly so many digits, followed by `after`. */
  digits(count: number, after: string): number {
    let value = 0;
    for (let left = count; left > 0; left--) {
      const digit = (this.bytes[this.at++] ?? 0) - ZERO;
      if (digit < 0 || digit > 9) this.failed = true;
      value = value * 10 + digit;
    }
    this.expect(after);
    return value;
  }
}

/** Keeps a hash a small integer, which a Map finds quickest. */
const HASH_MASK = 2 ** 30 - 1;

/** Reads each different run of bytes once, up to a number of them. */
export class Vocabulary<Value> {
  readonly #known = new Map<number, { bytes: Uint8Array; value: Value | undefined }>();

  constructor(
    private readonly allowed: Uint8Array,
    private readonly most: number,
    private readonly read: (bytes: Uint8Array, number: number) => Value | undefined,
  ) {}

  /** The value of the run at the cursor. Undefined if it has none, or if no more can be kept. */
  next(cursor: ByteCursor): Value | undefined {
    const { bytes, at } = cursor;
    const length = cursor.skip(this.allowed);
    let hash = 0;
    for (let index = 0; index < length; index++) {
      hash = (Math.imul(hash, 257) + (bytes[at + index] ?? 0)) & HASH_MASK;
    }
    const known = this.#known.get(hash) ?? this.#learn(hash, bytes.subarray(at, at + length));
    if (known?.bytes.length !== length) return undefined;
    for (let index = 0; index < length; index++) {
      if (known.bytes[index] !== bytes[at + index]) return undefined;
    }
    return known.value;
  }

  #learn(
    hash: number,
    run: Uint8Array,
  ): { bytes: Uint8Array; value: Value | undefined } | undefined {
    if (this.#known.size === this.most) return undefined;
    const word = { bytes: new Uint8Array(run), value: this.read(run, this.#known.size) };
    this.#known.set(hash, word);
    return word;
  }
}
