import { open, type FileHandle } from 'node:fs/promises';
import { Ledger, type ListedMatch, type LogProblem } from '../../core/history/ledger.ts';
import { MAX_LOG_LINE_BYTES } from '../../core/history/limits.ts';
import { UsualLineReader } from '../../core/history/usual-line.ts';
import { readBytes, readLines, type Tail } from './log-lines.ts';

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

/** What a log's lines come to, but for its matches. */
export interface LogFaults {
  /** How many lines cannot be read. */
  readonly unreadable: number;
  readonly problems: readonly LogProblem[];
}

/** Goes through a log file once, however it grows, and hands on the match of each whole line. */
export class LogCursor {
  readonly #ledger: Ledger;
  /** Where the last whole line ends. */
  #end: number;
  /** The unreadable lines since the last match. */
  #torn: { line: number; bytes: Buffer }[] = [];
  #seen: { ino: number; size: number; mtimeMs: number; seam: Buffer } | undefined;

  constructor(
    private readonly path: string,
    take: (match: ListedMatch) => void,
    start = 0,
  ) {
    this.#ledger = new Ledger(take);
    this.#end = start;
  }

  /**
   * Reads on to byte `size`, and gives what follows the last line end. Gives undefined if the file
   * has been rewritten: the cursor is then of no more use, nor after a throw. One call at a time.
   */
  advanceTo(size: number): Promise<Tail | undefined> {
    return withFile(this.path, async (file) => {
      const { ino, mtimeMs } = await file.stat();
      const seen = this.#seen;
      if (seen) {
        const grown = size > seen.size || (size === seen.size && mtimeMs === seen.mtimeMs);
        if (seen.ino !== ino || !grown || !seen.seam.equals(await this.#seam(file)))
          return undefined;
      }
      const usual = new UsualLineReader();
      const tail = await readLines(
        file,
        this.#end,
        size,
        this.#addText,
        (bytes, start, end, id) => {
          const match = usual.read(bytes, start, end, id);
          if (!match) return false;
          this.#ledger.addUsualLine(match);
          if (this.#torn.length > 0) this.#forgiveTorn(bytes.subarray(start, end));
          return true;
        },
      );
      this.#end = tail.start;
      this.#seen = { ino, size, mtimeMs, seam: await this.#seam(file) };
      return tail;
    });
  }

  /** What the log would come to with these lines at its end. The cursor stays where it is. */
  supposing(lines: readonly Tail[]): LogFaults & { readonly matches: ListedMatch[] } {
    const matches: ListedMatch[] = [];
    const ledger = this.#ledger.copy((match) => matches.push(match));
    for (const { text, start } of lines) ledger.addLine(text, start);
    return { matches, unreadable: ledger.unreadable, problems: ledger.problems };
  }

  readonly #addText = (text: string | undefined, start: number, bytes: Buffer): void => {
    const ledger = this.#ledger;
    const { matches, unreadable } = ledger;
    ledger.addLine(text, start);
    if (ledger.matches > matches) this.#forgiveTorn(bytes);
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
