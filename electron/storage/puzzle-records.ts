import * as v from 'valibot';
import type { Trio } from '../../core/battle/hero.ts';
import { solves } from '../../core/games/arena/puzzles/attempt.ts';
import { findPuzzle } from '../../core/games/arena/puzzles/catalog.ts';
import { puzzleRecordSchema, type PuzzleRecord } from '../../core/games/arena/puzzles/progress.ts';
import type { Puzzle } from '../../core/games/arena/puzzles/puzzle.ts';
import { teamByNames } from '../../core/battle/team.ts';
import { bundledHeroes } from '../../core/roster/bundled.ts';
import { sameName } from '../../core/shared/names.ts';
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
  });
}

/** Each player's misses, hints and solutions. A team is judged here, before anything is stored. */
export class PuzzleRecords {
  readonly #file: JsonFile<readonly PuzzleRecord[]>;

  constructor(folder: DataFolder) {
    this.#file = openPuzzleFile(folder);
  }

  of(player: string): PuzzleRecord[] {
    return this.#file.read().filter((record) => sameName(record.player, player));
  }

  attempt(player: string, id: string, names: Trio<string>, day: string): Result<PuzzleRecord> {
    return this.#change(player, id, (record, puzzle) => {
      const team = teamByNames(names, puzzle.pool);
      if (!team.ok) return team;
      return solves(puzzle, team.value)
        ? ok({ ...record, solved: { day, team: names } })
        : ok({ ...record, misses: record.misses + 1 });
    });
  }

  countHint(player: string, id: string): Result<PuzzleRecord> {
    return this.#change(player, id, (record) => ok({ ...record, hints: record.hints + 1 }));
  }

  #change(
    player: string,
    id: string,
    change: (record: PuzzleRecord, puzzle: Puzzle) => Result<PuzzleRecord>,
  ): Result<PuzzleRecord> {
    const known = this.of(player).find(({ puzzle }) => puzzle === id);
    if (known?.solved) return ok(known);
    const rosters = { stock: bundledHeroes(stockText), fiveHouses: bundledHeroes(fiveHousesText) };
    const puzzle = findPuzzle(rosters, id);
    if (!puzzle) return fail('puzzle-unknown', `No puzzle is named “${id}”.`);
    const changed = change(
      known ?? { player, puzzle: id, misses: 0, hints: 0, solved: null },
      puzzle,
    );
    if (changed.ok) {
      this.#file.update((records) => [...records.filter((one) => one !== known), changed.value]);
    }
    return changed;
  }
}

export function openPuzzleRecords(folder: DataFolder): PuzzleRecords {
  return new PuzzleRecords(folder);
}
