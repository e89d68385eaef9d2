import * as v from 'valibot';
import type { Trio } from '../../core/battle/hero.ts';
import { findPuzzle } from '../../core/games/arena/puzzles/catalog.ts';
import { endlessIdNear, tierOf } from '../../core/games/arena/puzzles/endless.ts';
import {
  dayOf,
  puzzleRecordSchema,
  type PuzzleRecord,
} from '../../core/games/arena/puzzles/progress.ts';
import type { Puzzle } from '../../core/games/arena/puzzles/puzzle.ts';
import {
  openStep,
  ratingAfter,
  ratingSteps,
  withLatestTurn,
} from '../../core/games/arena/puzzles/rating.ts';
import {
  blankRecord,
  joinPuzzleRecords,
  recordsOf,
  withAttempt,
  withGivingUp,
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
  /** The puzzle on the screen. A day's puzzle that was opened on its day counts past midnight. */
  #opened: { readonly id: string; readonly day: string } | undefined;

  constructor(
    private readonly file: JsonFile<readonly PuzzleRecord[]>,
    private readonly profiles: JsonFile<Profiles>,
  ) {}

  of(player: Player): PuzzleRecord[] {
    return recordsOf(this.file.read(), this.profiles.read(), player);
  }

  open(id: string, day: string): void {
    this.#opened = { id, day };
  }

  /** The endless puzzle in play, or else a new one. It is stored first, so quitting draws no other. */
  deal(player: Player, seed: string): PuzzleRecord {
    const own = this.of(player);
    const steps = ratingSteps(own);
    const open = openStep(steps)?.record;
    const record = open ?? blankRecord(player, endlessIdNear(ratingAfter(steps), seed));
    return this.#store(open, withLatestTurn(record, own));
  }

  attempt(player: Player, id: string, names: Trio<string>, day: string): Result<PuzzleRecord> {
    const sitting = { openedOn: this.#openedOn(id, day), day };
    return this.#change(player, id, day, (record, puzzle) =>
      withAttempt(record, puzzle, names, sitting),
    );
  }

  countHint(player: Player, id: string, day: string): Result<PuzzleRecord> {
    return this.#change(player, id, day, (record) => ok(withHint(record)));
  }

  giveUp(player: Player, id: string, day: string): Result<PuzzleRecord> {
    return this.#change(player, id, day, (record) => ok(withGivingUp(record)));
  }

  #openedOn(id: string, today: string): string {
    return this.#opened?.id === id ? this.#opened.day : today;
  }

  #change(
    player: Player,
    id: string,
    day: string,
    change: (record: PuzzleRecord, puzzle: Puzzle) => Result<PuzzleRecord>,
  ): Result<PuzzleRecord> {
    const own = this.of(player);
    const stored = own.find((one) => one.puzzle === id);
    const rosters = { stock: bundledHeroes(stockText), fiveHouses: bundledHeroes(fiveHousesText) };
    // An endless puzzle is dealt, never chosen.
    const puzzle = stored || !tierOf(id) ? findPuzzle(rosters, id) : undefined;
    if (!puzzle) return fail('puzzle-unknown', { id });
    const due = dayOf(id);
    if (due && due > day && due > this.#openedOn(id, day)) return fail('puzzle-closed');
    const before = stored ?? blankRecord(player, id);
    const after = change(withLatestTurn(before, own), puzzle);
    return after.ok ? ok(this.#store(before, after.value)) : after;
  }

  #store(before: PuzzleRecord | undefined, after: PuzzleRecord): PuzzleRecord {
    if (after !== before) {
      this.file.update((records) => withRecord(records, this.profiles.read(), after));
    }
    return after;
  }
}
