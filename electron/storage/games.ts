import * as v from 'valibot';
import { itemAt } from '../../core/shared/lists.ts';
import { notice } from '../../core/shared/result.ts';
import { finish, once, type Work } from '../../core/shared/work.ts';
import type { DataFolder, SaveResult } from './data-folder.ts';
import { GAME_LINES, readGameLines, type GameLines } from './game-lines.ts';
import { fileStamp, statFile } from './read-file.ts';
import { migrate, parseEnvelope, versionOf, type Envelope, type Versioned } from './versioned.ts';

const { name, limit } = GAME_LINES;
const MOST_NAMED_LINES = 10;

type Fault = 'damaged' | 'encoding' | 'newer' | 'stranded';

/** The file of every game: appended to and never rewritten. A line that cannot be read stays. */
export class GamesFile {
  #cache: { stamp: string; lines: () => Work<GameLines> } | undefined;

  constructor(private readonly folder: DataFolder) {}

  /** The same list, growing, for as long as only this game adds to the file. */
  *records(): Work<GameLines['records']> {
    const stamp = this.#stamp();
    if (this.#cache?.stamp !== stamp) this.#cache = { stamp, lines: once(this.#load()) };
    return (yield* this.#cache.lines()).records;
  }

  append(stored: Envelope): SaveResult {
    const text = JSON.stringify(stored);
    const cache = this.#cache?.stamp === this.#stamp() ? this.#cache : undefined;
    const lines = cache && finish(cache.lines());
    const expected = this.#size() + Buffer.byteLength(text) + 1;
    const saved = this.folder.appendLine(name, text);
    const record = parseEnvelope(text);
    if (lines && record.ok && saved.ok && this.#size() === expected) {
      lines.records.push({ line: ++lines.count, stored: record.value });
      cache.stamp = this.#stamp();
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

  *#load(): Work<GameLines> {
    const file = this.folder.read(name, limit);
    if (!file.ok) {
      // Without the size, which grows with each game and would make it a new notice each time.
      const tooLarge = notice('games-too-large', { name, limit });
      this.folder.notify(file.error.code === 'too-large' ? tooLarge : file.error);
    }
    const bytes = (file.ok ? file.value : undefined) ?? new Uint8Array();
    const held = this.folder.heldLines(name).map((line) => Buffer.from(`\n${line}`));
    const lines = yield* readGameLines(held.length > 0 ? Buffer.concat([bytes, ...held]) : bytes);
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

/** How far one list of the file's records has been gone through for one game. */
interface Sifting<Game> {
  readonly records: GameLines['records'];
  done: number;
  /** Each game, with the number of its line. */
  readonly numbers: Map<Game, number>;
  /** The lines that have not been reported yet. */
  readonly faults: Record<'newer' | 'damaged', number[]>;
  games: readonly Game[];
}

/** One game's share of the file. Each line has its own version, and is migrated as it is read. */
export class GameLog<Game> {
  #sifting: Sifting<Game> | undefined;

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
  *list(): Work<readonly Game[]> {
    const records = yield* this.file.records();
    if (this.#sifting?.records !== records) {
      const faults = { newer: [], damaged: [] };
      this.#sifting = { records, done: 0, numbers: new Map(), faults, games: [] };
    }
    const sifting = this.#sifting;
    const { numbers, faults } = sifting;
    while (sifting.done < records.length) {
      const { line, stored } = itemAt(records, sifting.done++);
      const game = belongsTo(this.format, stored) ? migrate(stored, this.format) : undefined;
      if (game?.ok) numbers.set(game.value, line);
      else if (game) faults[game.error.code].push(line);
      yield;
    }
    if (numbers.size > sifting.games.length) sifting.games = [...numbers.keys()];
    this.file.report('newer', faults.newer.splice(0));
    this.file.report('damaged', faults.damaged.splice(0));
    return sifting.games;
  }

  /** Tells the player of listed games that are of no use, since a line before them is lost. */
  reportStranded(games: readonly Game[]): void {
    this.file.report(
      'stranded',
      games.flatMap((game) => this.#sifting?.numbers.get(game) ?? []),
    );
  }
}
