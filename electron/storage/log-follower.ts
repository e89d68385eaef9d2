import { isDeepStrictEqual } from 'node:util';
import type { ListedMatch } from '../../core/history/ledger.ts';
import { MAX_LOG_BYTES } from '../../core/history/limits.ts';
import type { MatchSummary } from '../../core/history/summary.ts';
import { ok, type Failure, type Result } from '../../core/shared/result.ts';
import { LogCursor, type LogFaults } from './log-cursor.ts';
import type { Tail } from './log-lines.ts';
import { failedRead, sizeWithin } from './read-file.ts';

/** The log as the game knows it: the file, and what is not in it or not to be shown yet. */
export interface LogSource {
  readonly path: string;
  /** The lines that wait to be saved. */
  readonly held: readonly string[];
  /** The match whose result the player has not seen. */
  readonly watched: MatchSummary | undefined;
}

export interface LogState extends LogFaults {
  /** Why the file as a whole was not read. */
  readonly refusal: Failure | undefined;
}

/** Takes each match of a log once, in the order of the file, but a watched one only once it is shown. */
export interface MatchSink {
  push(match: ListedMatch): unknown;
}

/** In all that `other` tells, which for a listed match is its place in the file too. */
function isSame(match: ListedMatch, other: MatchSummary): boolean {
  return match.clockMs === other.clockMs && isDeepStrictEqual(match, { ...match, ...other });
}

/** One sink's way through the log. It ends as soon as something that the sink has is untrue. */
class Passage<Sink extends MatchSink> {
  readonly #cursor: LogCursor;
  #file: 'unread' | 'read' | 'failed' = 'unread';
  #watched: MatchSummary | undefined;
  /** The watched match, once its line has been read. */
  #withheld: ListedMatch | undefined;
  /** What the sink has from lines that may yet change: one with no end, and those not yet saved. */
  #unconfirmed: ListedMatch[] = [];

  constructor(
    private readonly source: LogSource,
    readonly sink: Sink,
    start: number,
  ) {
    this.#cursor = new LogCursor(source.path, this.#takeSettled, start);
  }

  /** Undefined if the passage has ended, which it never does at the first call. */
  async catchUp(): Promise<LogState | undefined> {
    if (this.#file === 'failed') return undefined;
    // Taken in one instant with the file's size, so that no line counts twice or shows too soon.
    const { path, held, watched } = this.source;
    const size = sizeWithin(path, MAX_LOG_BYTES);
    const [withheld, hadRead] = [this.#withheld, this.#file === 'read'];
    [this.#watched, this.#withheld] = [watched, undefined];
    if (withheld) this.#takeSettled(withheld);

    const read = size.ok ? await this.#readTo(size.value) : size;
    const tail = read.ok ? read.value : undefined;
    if (hadRead && !tail) return undefined;

    const end = (size.ok ? size.value : undefined) ?? 0;
    const unsaved = held.map((text, number) => ({ text, start: end + number }));
    const { matches, ...faults } = this.#cursor.supposing(tail ? [tail, ...unsaved] : unsaved);
    const loose = matches.filter((match) => !this.#isFirstWatched(match));
    for (const match of loose) this.#give(match);
    if (this.#unconfirmed.length > 0) return undefined;
    this.#unconfirmed = loose;
    return { ...faults, refusal: read.ok ? undefined : read.error };
  }

  /** Gives no tail if there is no file, or if it has been rewritten. */
  async #readTo(size: number | undefined): Promise<Result<Tail | undefined>> {
    if (size === undefined) return ok(undefined);
    try {
      this.#file = 'read';
      return ok(await this.#cursor.advanceTo(size));
    } catch (error) {
      this.#file = 'failed';
      return failedRead(this.source.path, error);
    }
  }

  readonly #takeSettled = (match: ListedMatch): void => {
    if (this.#isFirstWatched(match)) this.#withheld = match;
    else this.#give(match);
  };

  /** Two equal lines are two matches, and only one of them is being watched. */
  #isFirstWatched(match: ListedMatch): boolean {
    if (!this.#watched || !isSame(match, this.#watched)) return false;
    this.#watched = undefined;
    return true;
  }

  #give(match: ListedMatch): void {
    const had = this.#unconfirmed.at(0);
    if (had && isSame(match, had)) this.#unconfirmed.shift();
    else this.sink.push(match);
  }
}

/** Keeps a sink up with the log by reading only what is new. If the past changes, it starts another. */
export class LogFollower<Sink extends MatchSink> {
  #passage: Passage<Sink> | undefined;

  /** `start` is the byte to read from. */
  constructor(
    private readonly source: LogSource,
    private readonly newSink: () => Sink,
    private readonly start = 0,
  ) {}

  /** One call at a time. */
  async catchUp(): Promise<LogState & { readonly sink: Sink }> {
    for (;;) {
      const passage = (this.#passage ??= new Passage(this.source, this.newSink(), this.start));
      const state = await passage.catchUp();
      if (state) return { ...state, sink: passage.sink };
      this.#passage = undefined;
    }
  }
}
