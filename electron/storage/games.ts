import * as v from 'valibot';
import { notice } from '../../core/shared/result.ts';
import type { DataFolder, SaveResult } from './data-folder.ts';
import { GAME_LINES, readGameLines, type GameLines } from './game-lines.ts';
import { fileStamp, statFile } from './read-file.ts';
import { migrate, parseEnvelope, versionOf, type Envelope, type Versioned } from './versioned.ts';

const { name, limit } = GAME_LINES;
const MOST_NAMED_LINES = 10;

type Fault = 'damaged' | 'encoding' | 'newer' | 'stranded';

/** The file of every game: appended to and never rewritten. A line that cannot be read stays. */
export class GamesFile {
  #cache: { stamp: string; lines: GameLines } | undefined;

  constructor(private readonly folder: DataFolder) {}

  /** The same list, growing, for as long as only this game adds to the file. */
  records(): GameLines['records'] {
    const stamp = this.#stamp();
    if (this.#cache?.stamp !== stamp) this.#cache = { stamp, lines: this.#load() };
    return this.#cache.lines.records;
  }

  append(stored: Envelope): SaveResult {
    const text = JSON.stringify(stored);
    const lines = this.#cache?.stamp === this.#stamp() ? this.#cache.lines : undefined;
    const expected = this.#size() + Buffer.byteLength(text) + 1;
    const saved = this.folder.appendLine(name, text);
    const record = parseEnvelope(text);
    if (lines && record.ok && saved.ok && this.#size() === expected) {
      lines.records.push({ line: ++lines.count, stored: record.value });
      this.#cache = { stamp: this.#stamp(), lines };
    }
    return saved;
  }

  report(fault: Fault, numbers: readonly number[]): void {
    const all = [...new Set(numbers)].sort((one, other) => one - other);
    if (all.length === 0) return;
    const lines = all.slice(0, MOST_NAMED_LINES).map(String);
    const cut = all.length > lines.length;
    this.folder.notify(notice('games-left-out', { name, fault, count: all.length, lines, cut }));
  }

  #size(): number {
    return statFile(this.folder.pathOf(name))?.size ?? 0;
  }

  #stamp(): string {
    return `${fileStamp(this.folder.pathOf(name)) ?? 'none'}+${this.folder.heldLines(name).length}`;
  }

  #load(): GameLines {
    const file = this.folder.read(name, limit);
    if (!file.ok) {
      // Without the size, which grows with each game and would make it a new notice each time.
      const tooLarge = notice('games-too-large', { name, limit });
      this.folder.notify(file.error.code === 'too-large' ? tooLarge : file.error);
    }
    const bytes = (file.ok ? file.value : undefined) ?? new Uint8Array();
    const held = this.folder.heldLines(name).map((line) => Buffer.from(`\n${line}`));
    const lines = readGameLines(held.length > 0 ? Buffer.concat([bytes, ...held]) : bytes);
    this.report('damaged', lines.faults.damaged);
    this.report('encoding', lines.faults.encoding);
    return lines;
  }
}

interface LineFormat<Game> extends Versioned<Game> {
  readonly mode: string;
  readonly variant: string;
}

const named = v.object({ variant: v.string() });

/** A line of version 1 names no variant. One that names no mode is reported by every game. */
function belongsTo({ mode, variant }: LineFormat<unknown>, line: Envelope): boolean {
  const own = v.is(named, line.data) ? line.data.variant : 'classic';
  return line['mode'] === undefined || (line['mode'] === mode && own === variant);
}

/** One game's share of the file. Each line has its own version, and is migrated as it is read. */
export class GameLog<Game> {
  #records: GameLines['records'] = [];
  #done = 0;
  #games: readonly Game[] = [];
  readonly #numbers = new Map<Game, number>();

  constructor(
    private readonly file: GamesFile,
    private readonly format: LineFormat<Game>,
  ) {}

  append(game: Game): SaveResult {
    const { mode, schema } = this.format;
    v.assert(schema, game);
    return this.file.append({ version: versionOf(this.format), mode, data: game });
  }

  /** In the order of the file, and the same list for as long as it is the same. */
  list(): readonly Game[] {
    const records = this.file.records();
    if (records !== this.#records) {
      [this.#records, this.#done, this.#games] = [records, 0, []];
      this.#numbers.clear();
    }
    const added: Game[] = [];
    const faults = { newer: [] as number[], damaged: [] as number[] };
    for (const { line, stored } of records.slice(this.#done)) {
      if (!belongsTo(this.format, stored)) continue;
      const game = migrate(stored, this.format);
      if (game.ok) {
        added.push(game.value);
        this.#numbers.set(game.value, line);
      } else faults[game.error.code].push(line);
    }
    this.#done = records.length;
    if (added.length > 0) this.#games = [...this.#games, ...added];
    this.file.report('newer', faults.newer);
    this.file.report('damaged', faults.damaged);
    return this.#games;
  }

  /** Tells the player of listed games that are of no use, since a line before them is lost. */
  reportStranded(games: readonly Game[]): void {
    this.file.report(
      'stranded',
      games.flatMap((game) => this.#numbers.get(game) ?? []),
    );
  }
}
