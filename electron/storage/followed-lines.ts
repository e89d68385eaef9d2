import { linesLacking } from '../../core/shared/join.ts';
import { notice } from '../../core/shared/result.ts';
import { finish, keepWhere, once, type Work } from '../../core/shared/work.ts';
import type { DataFolder } from './data-folder.ts';
import { inSlices } from './in-slices.ts';
import { linesOf } from './log-lines.ts';
import { fileStamp, readInParts, readRange, sizeWithin } from './read-file.ts';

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

function holds(path: string, { start, tail }: Remembered): boolean {
  return readRange(path, start, start + tail.length)?.equals(tail) ?? false;
}

/** The search for the records that one version of the file lacks. It gives none if it cannot read. */
interface Search {
  readonly stamp: string | undefined;
  readonly lost: () => Work<string[] | undefined>;
  readonly giveUp: () => void;
  isDone: boolean;
}

/** An append-only file. If another program replaces it, the records that went are appended again. */
export class FollowedLines {
  #stamp: string | undefined | null = null;
  #known: Remembered | undefined;
  /** Each version that the game has written to while a search of it was still due. */
  #written: Remembered[] = [];
  #search: Search | undefined;

  constructor(
    private readonly folder: DataFolder,
    private readonly format: LinesFormat,
  ) {}

  /** A long file that has taken this one's place is searched in slices, before `look` needs it. */
  isReady(): boolean {
    const path = this.folder.pathOf(this.format.name);
    const [stamp, known] = [fileStamp(path), this.#known];
    if (stamp === this.#stamp || !known) return true;
    if (this.#search && this.#search.stamp === stamp) return this.#search.isDone;
    const size = sizeWithin(path, this.format.limit);
    const end = size.ok ? (size.value ?? 0) : 0;
    if (end <= REMEMBERED_BYTES || this.#stillHolds(path, known)) return true;
    const work = this.#lostOf(known, path, end);
    const search = { stamp, lost: once(work), giveUp: () => work.return(undefined), isDone: false };
    this.#search?.giveUp();
    this.#search = search;
    void inSlices(search.lost()).then(() => (search.isDone = true));
    return false;
  }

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
    if (!hasGrown && !settled) {
      const written = ownChange && this.#remember(path, end);
      if (written) this.#written = [...this.#written.filter((one) => !holds(path, one)), written];
      return;
    }
    const now = this.#remember(path, end);
    const begun = this.#search?.stamp === stamp ? this.#search?.lost() : undefined;
    this.#search = undefined;
    const lost = hasGrown ? [] : finish(begun ?? this.#lostOf(known, path, end));
    // Another program holds it, so the next look tries again.
    if (!now || !lost) return;
    [this.#stamp, this.#known, this.#written] = [stamp, now, []];
    if (lost.length > 0 && this.folder.appendLines(name, lost).ok) {
      this.folder.notify(
        end === 0
          ? notice('files-written-again')
          : notice('lines-added-again', { name, count: lost.length }),
      );
    }
    if (known && !ownChange) this.folder.emit('arrived', name);
  }

  #stillHolds(path: string, known: Remembered): boolean {
    return this.#written.length === 0 && holds(path, known);
  }

  #remember(path: string, end: number): Remembered | undefined {
    const start = Math.max(0, end - REMEMBERED_BYTES);
    const head = readRange(path, 0, BYTE_ORDER_MARK_BYTES);
    const tail = readRange(path, start, end);
    return head && tail && { head, start, tail };
  }

  *#lostOf({ head, tail }: Remembered, path: string, end: number): Work<string[] | undefined> {
    const { format } = this;
    const arrived = yield* readInParts(path, end);
    if (!arrived) return undefined;
    let known = [...recordsIn(format, tail, head)];
    for (const written of this.#written) {
      const records = [...recordsIn(format, written.tail, written.head)];
      known = known.concat(yield* linesLacking(known, records));
    }
    const lacking = yield* linesLacking(recordsIn(format, arrived), known);
    return yield* keepWhere(lacking, format.isRecord);
  }
}
