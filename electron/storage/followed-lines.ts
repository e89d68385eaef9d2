import { linesLacking } from '../../core/shared/join.ts';
import { notice } from '../../core/shared/result.ts';
import { finish } from '../../core/shared/work.ts';
import type { DataFolder } from './data-folder.ts';
import { linesOf } from './log-lines.ts';
import { fileStamp, readRange, sizeWithin } from './read-file.ts';

/** About 10,000 matches. An older version of a file lacks its newest lines, so those are held. */
const REMEMBERED_BYTES = 4_000_000;
const BYTE_ORDER_MARK_BYTES = 2;

export interface LinesFormat {
  readonly name: string;
  /** In bytes. */
  readonly limit: number;
  /** A line holds several records where two files were joined. */
  readonly split: (line: string) => string[];
  readonly isRecord: (text: string) => boolean;
}

/** The pieces of each line, which may or may not be records. A blank line gives an empty one. */
export function* recordsIn(
  { split, isRecord }: LinesFormat,
  bytes: Uint8Array,
  head = bytes,
): Generator<string> {
  const asBuffer = ({ buffer, byteOffset, length }: Uint8Array): Buffer =>
    Buffer.from(buffer, byteOffset, length);
  for (const line of linesOf(asBuffer(bytes), asBuffer(head))) {
    const pieces = split(line);
    const isWhole = pieces.length === 0 || (pieces.length > 1 && isRecord(line));
    for (const piece of isWhole ? [line] : pieces) yield piece.trim();
  }
}

interface Remembered {
  readonly head: Buffer;
  readonly start: number;
  readonly tail: Buffer;
}

/** An append-only file. If another program replaces it, the records that went are appended again. */
export class FollowedLines {
  #stamp: string | undefined | null = null;
  #known: Remembered | undefined;

  constructor(
    private readonly folder: DataFolder,
    private readonly format: LinesFormat,
  ) {}

  look(settled: boolean, ownChange = false): void {
    const { name, limit } = this.format;
    const path = this.folder.pathOf(name);
    const stamp = fileStamp(path);
    if (stamp === this.#stamp) return;
    const size = sizeWithin(path, limit);
    if (!size.ok) return;
    const known = this.#known;
    const end = size.value ?? 0;
    const hasGrown = !known || this.#stillHolds(path, known);
    if (!hasGrown && !settled) return;
    const now = this.#remember(path, end);
    const lost = hasGrown ? [] : this.#lostOf(known, readRange(path, 0, end));
    // Another program holds it, so the next look tries again.
    if (!now || !lost) return;
    [this.#stamp, this.#known] = [stamp, now];
    if (lost.length > 0 && this.folder.appendLines(name, lost).ok) {
      this.folder.notify(
        end === 0
          ? notice('files-written-again')
          : notice('lines-added-again', { name, count: lost.length }),
      );
    }
    if (known && !ownChange) this.folder.emit('arrived', name);
  }

  #stillHolds(path: string, { start, tail }: Remembered): boolean {
    return readRange(path, start, start + tail.length)?.equals(tail) ?? false;
  }

  #remember(path: string, end: number): Remembered | undefined {
    const start = Math.max(0, end - REMEMBERED_BYTES);
    const head = readRange(path, 0, BYTE_ORDER_MARK_BYTES);
    const tail = readRange(path, start, end);
    return head && tail && { head, start, tail };
  }

  #lostOf({ head, tail }: Remembered, arrived: Buffer | undefined): string[] | undefined {
    const { format } = this;
    const known = [...recordsIn(format, tail, head)];
    return (
      arrived && finish(linesLacking(recordsIn(format, arrived), known)).filter(format.isRecord)
    );
  }
}
