import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { MatchRecord } from '../../core/games/arena/record.ts';
import { recentTeams } from '../../core/history/filter.ts';
import {
  Ledger,
  newestFirst,
  type ListedMatch,
  type LogProblem,
} from '../../core/history/ledger.ts';
import { MAX_LOG_BYTES, MAX_LOG_LINE_BYTES } from '../../core/history/limits.ts';
import { formatLogLine, parseLogLine, type LoggedMatch } from '../../core/history/log-line.ts';
import { underPresentNames, withoutDeleted } from '../../core/history/players.ts';
import { createSummaryReader } from '../../core/history/summary.ts';
import { splitRecords } from '../../core/history/syntax.ts';
import type { Profiles } from '../../core/players/profiles.ts';
import type { Failure } from '../../core/shared/result.ts';
import type { DataFolder, SaveResult } from './data-folder.ts';
import type { LinesFormat } from './followed-lines.ts';
import { LogIndex, readLineAt } from './log-index.ts';
import { failedRead, fileStamp, sizeWithin } from './read-file.ts';

export const LOG_FILE = 'Log.txt';

const readSummary = createSummaryReader();

export const LOG_LINES: LinesFormat = {
  name: LOG_FILE,
  limit: MAX_LOG_BYTES,
  split: (line) => (line.length > MAX_LOG_LINE_BYTES ? [line] : splitRecords(line)),
  isRecord: (text) => text.length <= MAX_LOG_LINE_BYTES && readSummary(text).ok,
};

export interface History {
  /** Newest first. */
  readonly matches: readonly ListedMatch[];
  /** With those of deleted players too, on which the ratings of their opponents rest. */
  readonly rated: readonly ListedMatch[];
  /** How many lines cannot be read. */
  readonly unreadable: number;
  readonly problems: readonly LogProblem[];
  /** Why the file as a whole was not read. */
  readonly refusal: Failure | undefined;
}

interface Reading extends History {
  /** The lines that wait to be saved, by the id of their match. */
  readonly held: ReadonlyMap<number, string>;
}

/**
 * Log.txt. Appending never reads it, and nothing else does until `read` is called.
 * Emits `change` when this process adds a match to the history.
 */
export class MatchLog extends EventEmitter<{ change: [] }> {
  readonly path: string;
  #index: LogIndex;
  #last: { stamp: string; reading: Promise<Reading> } | undefined;
  #watched: string | undefined;

  /** With `profiles`, players are listed under their present names; without, as in the file. */
  constructor(
    private readonly folder: DataFolder,
    private readonly profiles?: () => Profiles,
  ) {
    super();
    this.path = folder.pathOf(LOG_FILE);
    this.#index = new LogIndex(this.path);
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

  /** The same object for as long as the history is the same. */
  read(): Promise<History> {
    return this.#current();
  }

  /** Reads one match in full, and checks its replay. Undefined if it is no longer in the file. */
  async match(id: number): Promise<LoggedMatch | undefined> {
    const { matches, held } = await this.#current();
    const piece = matches.find((match) => match.id === id)?.piece;
    if (piece === undefined) return undefined;
    const line = held.get(id) ?? (await readLineAt(this.path, id - piece).catch(() => undefined));
    const whole = parseLogLine(line ?? '');
    const parsed = whole.ok ? whole : parseLogLine(splitRecords(line ?? '')[piece] ?? '');
    return parsed.ok ? parsed.value : undefined;
  }

  /** Heroes' names, newest team first. */
  async recentTeams(player: string, count: number): Promise<(readonly string[])[]> {
    return recentTeams((await this.read()).matches, player, count);
  }

  /** Frees the index. The next `read` starts from the first line. */
  forget(): void {
    this.#index = new LogIndex(this.path);
    this.#last = undefined;
  }

  #append(line: string): SaveResult {
    const saved = this.folder.appendLine(LOG_FILE, line);
    this.emit('change');
    return saved;
  }

  #current(): Promise<Reading> {
    const held = this.folder.heldLines(LOG_FILE).length;
    const known = this.profiles?.().map(({ id, name, claims, fate }) =>
      JSON.stringify([id, name, claims, fate]),
    );
    const stamp = [fileStamp(this.path), held, this.#watched, known?.sort()].join('\n');
    if (this.#last?.stamp !== stamp) {
      const index = this.#index;
      const before = this.#last?.reading ?? Promise.resolve();
      this.#last = { stamp, reading: before.then(() => this.#readNow(index)) };
    }
    return this.#last.reading;
  }

  async #readNow(index: LogIndex): Promise<Reading> {
    // Taken in one instant with the file's size, so that no line counts twice or shows too soon.
    const [lines, watched] = [this.folder.heldLines(LOG_FILE), this.#watched];
    const { ledger, size, refusal } = await this.#readFile(index);
    const held = new Map(lines.map((line, number) => [size + number, line]));
    for (const [id, line] of held) ledger.addLine(line, id);
    if (watched !== undefined) removeLast(ledger.matches, watched);
    const { unreadable, problems } = ledger;
    const listed = newestFirst(ledger.matches);
    const known = this.profiles?.();
    const rated = known ? underPresentNames(listed, known) : listed;
    return {
      matches: withoutDeleted(rated, known ?? []),
      rated,
      unreadable,
      problems,
      refusal,
      held,
    };
  }

  async #readFile(index: LogIndex): Promise<{ ledger: Ledger; size: number; refusal?: Failure }> {
    const none = { ledger: new Ledger(), size: 0 };
    const size = sizeWithin(this.path, MAX_LOG_BYTES);
    if (!size.ok) return { ...none, refusal: size.error };
    if (size.value === undefined) return none;
    try {
      return { ledger: await index.readUpTo(size.value), size: size.value };
    } catch (error) {
      const failed = failedRead(this.path, error);
      return failed.ok ? none : { ...none, refusal: failed.error };
    }
  }
}

function removeLast(matches: ListedMatch[], line: string): void {
  const summary = readSummary(line);
  if (!summary.ok) return;
  const place = matches.findLastIndex(
    (match) =>
      match.clockMs === summary.value.clockMs &&
      isDeepStrictEqual(match, { ...match, ...summary.value }),
  );
  if (place >= 0) matches.splice(place, 1);
}

export function openMatchLog(folder: DataFolder, players: { profiles: Profiles }): MatchLog {
  return new MatchLog(folder, () => players.profiles);
}
