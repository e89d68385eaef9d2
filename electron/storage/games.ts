import * as v from 'valibot';
import { formatCount } from '../../core/shared/numbers.ts';
import type { DataFolder, SaveResult } from './data-folder.ts';
import { fileStamp } from './read-file.ts';
import { migrate, parseEnvelope, versionOf, type Envelope, type Versioned } from './versioned.ts';

const FILE = 'games.jsonl';
const LIMIT = 100_000_000;
/** Without the size, which grows with each game and would make it a new notice each time. */
const TOO_LARGE = `${FILE} is past its limit of ${formatCount(LIMIT, 'byte')}, so its games are not shown. Move it elsewhere to start a new one.`;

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

/**
 * One game's share of the file of games: a line a game, each with its own
 * version, appended and never rewritten. A line that cannot be read stays where it is.
 */
export class GameLog<Game> {
  #cache: { stamp: string; games: Game[] } | undefined;

  constructor(
    private readonly folder: DataFolder,
    private readonly format: LineFormat<Game>,
  ) {}

  append(game: Game): SaveResult {
    const { mode, schema } = this.format;
    v.assert(schema, game);
    const cached = this.#cache?.stamp === this.#stamp() ? this.#cache.games : undefined;
    const line = JSON.stringify({ version: versionOf(this.format), mode, data: game });
    const saved = this.folder.appendLine(FILE, line);
    this.#cache = cached && { stamp: this.#stamp(), games: [...cached, game] };
    return saved;
  }

  /** In the order in which they were appended. */
  list(): readonly Game[] {
    const stamp = this.#stamp();
    if (this.#cache?.stamp !== stamp) this.#cache = { stamp, games: this.#load() };
    return this.#cache.games;
  }

  #stamp(): string {
    return `${fileStamp(this.folder.pathOf(FILE)) ?? 'none'}+${this.folder.heldLines(FILE).length}`;
  }

  #lines(): string[] {
    const file = this.folder.read(FILE, LIMIT);
    if (!file.ok)
      this.folder.notify(file.error.code === 'too-large' ? TOO_LARGE : file.error.message);
    const text = file.ok ? new TextDecoder().decode(file.value) : '';
    return [...text.split('\n'), ...this.folder.heldLines(FILE)]
      .map((line) => line.trim())
      .filter((line) => line !== '');
  }

  #load(): Game[] {
    const games: Game[] = [];
    const skipped = { newer: 0, damaged: 0 };
    for (const line of this.#lines()) {
      const stored = parseEnvelope(line);
      if (stored.ok && !belongsTo(this.format, stored.value)) continue;
      const game = stored.ok ? migrate(stored.value, this.format) : stored;
      if (game.ok) games.push(game.value);
      else skipped[game.error.code] += 1;
    }
    this.#report(skipped.newer, 'from a newer version of Hero Arena');
    this.#report(skipped.damaged, 'that cannot be read');
    return games;
  }

  #report(count: number, kind: string): void {
    if (count === 0) return;
    this.folder.notify(
      `${FILE} has ${formatCount(count, 'line')} ${kind}. The file is left as it is, and its other games are shown.`,
    );
  }
}
