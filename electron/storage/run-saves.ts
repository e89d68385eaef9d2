import * as v from 'valibot';
import type { RunGame, Shape } from '../../core/runs/game.ts';
import { joinRuns } from '../../core/runs/join.ts';
import { runSchema, type Run } from '../../core/runs/run.ts';
import { joinRecords } from '../../core/shared/join.ts';
import { notice } from '../../core/shared/result.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

const SET_ASIDE = 'runs.damaged.jsonl';

const entriesSchema = v.array(v.unknown());

interface Sorted<S extends Shape> {
  readonly sound: Run<S>[];
  /** Under rules that this version lacks. They wait in the save for the version that has them. */
  readonly newer: unknown[];
  readonly damaged: unknown[];
}

/** A game's own file, which holds its runs in play. Each entry stands or falls by itself. */
export class RunSaves<S extends Shape> {
  readonly file: JsonFile<readonly unknown[]>;
  readonly #schema: v.GenericSchema<unknown, Run<S>>;
  readonly #newerSchema: v.GenericSchema;

  constructor(
    private readonly folder: DataFolder,
    game: RunGame<S>,
    private readonly isPossible: (run: Run<S>) => boolean,
  ) {
    this.#schema = runSchema(game);
    this.#newerSchema = v.object({ rules: v.pipe(v.number(), v.gtValue(game.rules.length)) });
    this.file = new JsonFile<readonly unknown[]>(folder, {
      name: `${game.id}.json`,
      migrations: game.migrations.map(
        (step) => (runs) => v.parse(entriesSchema, runs).map(unlessDamaged(step)),
      ),
      limit: 5_000_000,
      schema: entriesSchema,
      empty: [],
      join: (mine, theirs) => this.#join(mine, theirs),
    });
  }

  /** A run that is damaged or impossible is moved out of the save, and costs no other. */
  read(): Run<S>[] {
    const { sound, damaged } = this.sort(this.file.read());
    if (damaged.length > 0) {
      const lines = damaged.map((run) => JSON.stringify(run));
      this.folder.appendLines(SET_ASIDE, lines);
      this.drop(damaged);
      this.folder.notify(notice('run-set-aside', { name: this.file.format.name, copy: SET_ASIDE }));
    }
    return sound;
  }

  /** It takes the place of the run that it continues. */
  add(run: Run<S>): void {
    this.file.update((runs) => this.#join(runs, [run]));
  }

  drop(entries: readonly unknown[]): void {
    const dropped = new Set(entries);
    this.file.update((runs) => runs.filter((run) => !dropped.has(run)));
  }

  sort(entries: readonly unknown[]): Sorted<S> {
    const sorted: Sorted<S> = { sound: [], newer: [], damaged: [] };
    for (const entry of entries) {
      if (this.#isSound(entry)) sorted.sound.push(entry);
      else sorted[v.is(this.#newerSchema, entry) ? 'newer' : 'damaged'].push(entry);
    }
    return sorted;
  }

  /** An entry that is no sound run is carried along, and takes the place of none. */
  #join(one: readonly unknown[], other: readonly unknown[]): unknown[] {
    const { sound, newer, damaged } = this.sort([...one, ...other]);
    return [...joinRecords(newer, damaged, JSON.stringify, (entry) => entry), ...joinRuns(sound)];
  }

  #isSound(entry: unknown): entry is Run<S> {
    return v.is(this.#schema, entry) && this.isPossible(entry as Run<S>);
  }
}

/** A run that cannot be migrated stays as it is, to be set aside on its own. */
function unlessDamaged(step: (run: unknown) => unknown): (run: unknown) => unknown {
  return (run) => {
    try {
      return step(run);
    } catch {
      return run;
    }
  };
}
