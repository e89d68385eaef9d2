import { EventEmitter } from 'node:events';
import type { MatchRecord } from '../../core/games/arena/record.ts';
import type { MatchPlace } from '../../core/history/ledger.ts';
import { MAX_LOG_BYTES, MAX_LOG_LINE_BYTES } from '../../core/history/limits.ts';
import { formatLogLine, parseLogLine, type LoggedMatch } from '../../core/history/log-line.ts';
import { createSummaryReader, type MatchSummary } from '../../core/history/summary.ts';
import { splitRecords } from '../../core/history/syntax.ts';
import type { Profiles } from '../../core/players/profiles.ts';
import type { ArenaTotals } from '../../core/progress/totals.ts';
import type { DataFolder, SaveResult } from './data-folder.ts';
import type { LinesFormat } from './followed-lines.ts';
import { Latest } from './latest.ts';
import { readLineAt } from './log-cursor.ts';
import type { LogSource } from './log-follower.ts';
import { LogList, type History } from './log-list.ts';
import { LogTotals } from './log-totals.ts';
import { fileStamp, sizeWithin } from './read-file.ts';

export const LOG_FILE = 'Log.txt';

const readSummary = createSummaryReader();

export const LOG_LINES: LinesFormat = {
  name: LOG_FILE,
  limit: MAX_LOG_BYTES,
  split: (line) => (line.length > MAX_LOG_LINE_BYTES ? [line] : splitRecords(line)),
  isRecord: (text) => text.length <= MAX_LOG_LINE_BYTES && readSummary(text).ok,
};

/** A shorter log is read whole before anyone could see a difference. */
const LONG_LOG_BYTES = 1_000_000;
/** About a hundred matches. */
const GLIMPSE_BYTES = 32_000;

/**
 * Log.txt. Appending never reads it, and nothing else does until it is asked for.
 * Emits `change` when this process adds a match to the history.
 */
export class MatchLog extends EventEmitter<{ change: [] }> implements LogSource {
  readonly path: string;
  readonly #totals = new Latest<ArenaTotals>();
  #counter: { stamp: string; totals: LogTotals } | undefined;
  #listing: { list: LogList; history: Latest<History> } | undefined;
  #watched: string | undefined;

  /** With `profiles`, players are listed under their present names; without, as in the file. */
  constructor(
    private readonly folder: DataFolder,
    private readonly profiles?: () => Profiles,
  ) {
    super();
    this.path = folder.pathOf(LOG_FILE);
  }

  get held(): readonly string[] {
    return this.folder.heldLines(LOG_FILE);
  }

  get watched(): MatchSummary | undefined {
    const summary = this.#watched === undefined ? undefined : readSummary(this.#watched);
    return summary?.ok ? summary.value : undefined;
  }

  append(record: MatchRecord): SaveResult {
    return this.#append(formatLogLine(record));
  }

  /** Saves a match but leaves it out of the history, until `reveal` or the next such match. */
  appendWatched(record: MatchRecord): SaveResult {
    this.#watched = formatLogLine(record);
    return this.#append(this.#watched);
  }

  reveal(): void {
    if (this.#watched === undefined) return;
    this.#watched = undefined;
    this.emit('change');
  }

  /** Ratings, careers and recent teams, for which the matches need not be held. */
  totals(): Promise<ArenaTotals> {
    const stamp = this.#playersStamp();
    if (this.#counter?.stamp !== stamp) {
      this.#counter = { stamp, totals: new LogTotals(this, this.profiles?.() ?? []) };
    }
    const { totals } = this.#counter;
    // A file that was not read is tried again, though it has not changed.
    return this.#totals.get(`${this.#stamp()}\n${totals.refusals}`, () => totals.catchUp());
  }

  /** Every match, held until `forget`. The same object for as long as the history is the same. */
  read(): Promise<History> {
    const { list, history } = (this.#listing ??= {
      list: new LogList(this),
      history: new Latest(),
    });
    return history.get(this.#stamp(), () => list.catchUp(this.profiles?.()));
  }

  /** Frees the list. The next `read` starts from the first line. */
  forget(): void {
    this.#listing = undefined;
  }

  /**
   * The matches at the end of a long log that has not been read, newest first. They are its newest
   * unless logs were joined. Of any other log it gives none.
   */
  async glimpse(): Promise<History['matches']> {
    const size = this.#size();
    if (this.#listing || size < LONG_LOG_BYTES) return [];
    return (await new LogList(this, size - GLIMPSE_BYTES).catchUp(this.profiles?.())).matches;
  }

  /** Reads one match in full, and checks its replay. Undefined if it is no longer in the file. */
  async match({ id, piece }: MatchPlace): Promise<LoggedMatch | undefined> {
    const held = this.held[id - this.#size()];
    const line = held ?? (await readLineAt(this.path, id - piece).catch(() => undefined));
    const whole = parseLogLine(line ?? '');
    const parsed = whole.ok ? whole : parseLogLine(splitRecords(line ?? '')[piece] ?? '');
    return parsed.ok ? parsed.value : undefined;
  }

  #append(line: string): SaveResult {
    const saved = this.folder.appendLine(LOG_FILE, line);
    this.emit('change');
    return saved;
  }

  /** Of a file that is missing or refused, nothing is read. */
  #size(): number {
    const size = sizeWithin(this.path, MAX_LOG_BYTES);
    return size.ok ? (size.value ?? 0) : 0;
  }

  #playersStamp(): string {
    const known = this.profiles?.() ?? [];
    return known
      .map(({ id, name, claims, fate }) => JSON.stringify([id, name, claims, fate]))
      .sort()
      .join();
  }

  #stamp(): string {
    return [fileStamp(this.path), this.held.length, this.#watched, this.#playersStamp()].join('\n');
  }
}

export function openMatchLog(folder: DataFolder, players: { profiles: Profiles }): MatchLog {
  return new MatchLog(folder, () => players.profiles);
}
