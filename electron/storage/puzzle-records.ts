import * as v from 'valibot';
import type { Trio } from '../../core/battle/hero.ts';
import { findPuzzle } from '../../core/games/arena/puzzles/catalog.ts';
import { puzzleRecordSchema, type PuzzleRecord } from '../../core/games/arena/puzzles/progress.ts';
import type { Puzzle } from '../../core/games/arena/puzzles/puzzle.ts';
import {
  blankRecord,
  joinPuzzleRecords,
  recordsOf,
  withAttempt,
  withHint,
  withRecord,
} from '../../core/games/arena/puzzles/records.ts';
import type { Player } from '../../core/players/identity.ts';
import type { Profiles } from '../../core/players/profiles.ts';
import { bundledHeroes } from '../../core/roster/bundled.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import fiveHousesText from '../../resources/FiveHouses.txt?raw';
import stockText from '../../resources/ListHero.txt?raw';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

export function openPuzzleFile(folder: DataFolder): JsonFile<readonly PuzzleRecord[]> {
  return new JsonFile<readonly PuzzleRecord[]>(folder, {
    name: 'puzzles.json',
    migrations: [],
    limit: 5_000_000,
    schema: v.array(puzzleRecordSchema),
    empty: [],
    join: joinPuzzleRecords,
  });
}

/** Each player's misses, hints and solutions. A team is judged here, before anything is stored. */
export class PuzzleRecords {
  constructor(
    private readonly file: JsonFile<readonly PuzzleRecord[]>,
    private readonly profiles: JsonFile<Profiles>,
  ) {}

  of(player: Player): PuzzleRecord[] {
    return recordsOf(this.file.read(), this.profiles.read(), player);
  }

  attempt(player: Player, id: string, names: Trio<string>, day: string): Result<PuzzleRecord> {
    return this.#change(player, id, (record, puzzle) => withAttempt(record, puzzle, names, day));
  }

  countHint(player: Player, id: string): Result<PuzzleRecord> {
    return this.#change(player, id, (record) => ok(withHint(record)));
  }

  #change(
    player: Player,
    id: string,
    change: (record: PuzzleRecord, puzzle: Puzzle) => Result<PuzzleRecord>,
  ): Result<PuzzleRecord> {
    const rosters = { stock: bundledHeroes(stockText), fiveHouses: bundledHeroes(fiveHousesText) };
    const puzzle = findPuzzle(rosters, id);
    if (!puzzle) return fail('puzzle-unknown', { id });
    const before = this.of(player).find((one) => one.puzzle === id) ?? blankRecord(player, id);
    const after = change(before, puzzle);
    if (after.ok && after.value !== before) {
      this.file.update((records) => withRecord(records, this.profiles.read(), after.value));
    }
    return after;
  }
}
