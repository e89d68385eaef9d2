import { open, type FileHandle } from 'node:fs/promises';
import { Ledger } from '../../core/history/ledger.ts';
import { MAX_LOG_LINE_BYTES } from '../../core/history/limits.ts';
import { UsualLineReader } from '../../core/history/usual-line.ts';
import { decodeUtf8, readBytes, readLines } from './log-lines.ts';

/** How much of the end of what was read must still be there for a longer file to count as appended to. */
const SEAM_BYTES = 4096;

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
  readonly #usual = new UsualLineReader(decodeUtf8);
  #ledger = new Ledger();
  /** Where the last whole line ends. */
  #end = 0;
  #seen: { ino: number; size: number; mtimeMs: number; seam: Buffer } | undefined;

  constructor(private readonly path: string) {}

  /** A ledger of the file's first `size` bytes, which is the caller's to keep. One call at a time. */
  readUpTo(size: number): Promise<Ledger> {
    return withFile(this.path, async (file) => {
      const { ino, mtimeMs } = await file.stat();
      const seen = this.#seen;
      const grown = seen?.ino === ino && (size > seen.size || mtimeMs === seen.mtimeMs);
      if (!grown || size < seen.size || !seen.seam.equals(await this.#seam(file))) {
        [this.#ledger, this.#end] = [new Ledger(), 0];
      }
      // A read that fails halfway leaves nothing to build on.
      this.#seen = undefined;
      const tail = await readLines(
        file,
        this.#end,
        size,
        (text, start) => {
          this.#ledger.addLine(text, start);
        },
        (bytes, start, end, position) => {
          const match = this.#usual.read(bytes, start, end, position);
          if (match) this.#ledger.addUsualLine(match);
          return match !== undefined;
        },
      );
      this.#end = tail.start;
      this.#seen = { ino, size, mtimeMs, seam: await this.#seam(file) };
      const whole = this.#ledger.copy();
      if (tail.start < size) whole.addLine(tail.text, tail.start);
      return whole;
    });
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
