import { open, type FileHandle } from 'node:fs/promises';
import { Ledger } from '../../core/history/ledger.ts';
import { MAX_LOG_LINE_BYTES } from '../../core/history/limits.ts';
import { UsualLineReader } from '../../core/history/usual-line.ts';
import { readBytes, readLines } from './log-lines.ts';

/** How much of the end of what was read must still be there for a longer file to count as appended to. */
const SEAM_BYTES = 4096;
const MOST_TRIES = 20;

async function withFile<Value>(
  path: string,
  use: (file: FileHandle) => Promise<Value>,
): Promise<Value> {
  const file = await open(path, 'r');
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}

/** A summary of each line of a log file. It reads only what is new, unless the file was rewritten. */
export class LogIndex {
  readonly #usual = new UsualLineReader();
  #ledger = new Ledger();
  /** Where the last whole line ends. */
  #end = 0;
  /** The unreadable lines since the last match. */
  #torn: { line: number; bytes: Buffer }[] = [];
  #seen: { ino: number; size: number; mtimeMs: number; seam: Buffer } | undefined;

  constructor(private readonly path: string) {}

  /** A ledger of the file's first `size` bytes, which is the caller's to keep. One call at a time. */
  readUpTo(size: number): Promise<Ledger> {
    return withFile(this.path, async (file) => {
      const { ino, mtimeMs } = await file.stat();
      const seen = this.#seen;
      const grown = seen?.ino === ino && (size > seen.size || mtimeMs === seen.mtimeMs);
      if (!grown || size < seen.size || !seen.seam.equals(await this.#seam(file))) {
        [this.#ledger, this.#end, this.#torn] = [new Ledger(), 0, []];
      }
      // A read that fails halfway leaves nothing to build on.
      this.#seen = undefined;
      const tail = await readLines(file, this.#end, size, this.#addText, this.#addBytes);
      this.#end = tail.start;
      this.#seen = { ino, size, mtimeMs, seam: await this.#seam(file) };
      const whole = this.#ledger.copy();
      if (tail.start < size) whole.addLine(tail.text, tail.start);
      return whole;
    });
  }

  readonly #addBytes = (bytes: Buffer, start: number, end: number, position: number): boolean => {
    const match = this.#usual.read(bytes, start, end, position);
    if (!match) return false;
    this.#ledger.addUsualLine(match);
    if (this.#torn.length > 0) this.#forgiveTorn(bytes.subarray(start, end));
    return true;
  };

  readonly #addText = (text: string | undefined, start: number, bytes: Buffer): void => {
    const ledger = this.#ledger;
    const [matches, unreadable] = [ledger.matches.length, ledger.unreadable];
    ledger.addLine(text, start);
    if (ledger.matches.length > matches) this.#forgiveTorn(bytes);
    else if (ledger.unreadable > unreadable && text !== undefined) {
      const torn = { line: ledger.lines, bytes: Buffer.from(bytes) };
      this.#torn = [...this.#torn, torn].slice(-MOST_TRIES);
    }
  };

  /** A line that a full disk cut short has lost nothing if the next try at it is whole. */
  #forgiveTorn(whole: Buffer): void {
    for (const { line, bytes } of this.#torn.splice(0)) {
      if (bytes.equals(whole.subarray(0, bytes.length))) this.#ledger.forgive(line);
    }
  }

  #seam(file: FileHandle): Promise<Buffer> {
    return readBytes(file, Math.max(0, this.#end - SEAM_BYTES), this.#end);
  }
}

/** The line that starts at a byte position. */
export function readLineAt(path: string, start: number): Promise<string | undefined> {
  return withFile(path, async (file) => {
    const lines: (string | undefined)[] = [];
    const end = start + MAX_LOG_LINE_BYTES + 3;
    const tail = await readLines(file, start, end, (text) => lines.push(text));
    return lines.length > 0 ? lines[0] : tail.text;
  });
}
