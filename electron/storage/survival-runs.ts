import * as v from 'valibot';
import { sameName } from '../../core/shared/names.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import type { Moment } from '../../core/shared/time.ts';
import type { Action } from '../../core/games/survival/actions.ts';
import { extendRun, replayRun, runSchema, type Run } from '../../core/games/survival/run.ts';
import { startRun, type RunWish } from '../../core/games/survival/start.ts';
import type { DataFolder } from './data-folder.ts';
import { GameLog } from './games.ts';
import { JsonFile } from './json-file.ts';

function isOver(run: Run): boolean {
  return replayRun(run).state.outcome !== null;
}

/**
 * Each player's run in play, and the finished ones. A run's last action is saved like any other;
 * only then is the run filed with the games and dropped from the save. Whichever of those three
 * writes a crash follows, the next look at the runs completes the rest.
 */
export class SurvivalRuns {
  readonly #folder: DataFolder;
  readonly #saves: JsonFile<Run[]>;
  readonly #games: GameLog<Run>;

  constructor(folder: DataFolder) {
    this.#folder = folder;
    this.#games = new GameLog(folder, 'survival', runSchema);
    this.#saves = new JsonFile(folder, {
      name: 'survival.json',
      migrations: [],
      limit: 5_000_000,
      schema: v.array(runSchema),
      empty: [],
    });
  }

  inPlay(player: string): Run | undefined {
    this.#fileFinished();
    return this.#saves.read().find((run) => sameName(run.player, player) && !isOver(run));
  }

  /** Everyone's, in the order in which they ended. Files joined from two PCs may hold one twice. */
  finished(): readonly Run[] {
    this.#fileFinished();
    return [...new Map(this.#games.list().map((run) => [run.id, run])).values()];
  }

  /** A run that the player has in play is abandoned, and so still counts as a try at its seed. */
  start(player: string, wish: RunWish, now: Moment, freshSeed: string): Result<Run> {
    const current = this.inPlay(player);
    const earlierRuns = [...this.finished(), ...(current ? [current] : [])];
    const run = startRun(wish, { player, now, freshSeed, earlierRuns });
    if (!run.ok) return run;
    if (current) this.act(player, 'abandon');
    this.#save(run.value);
    return run;
  }

  act(player: string, action: Action): Result<Run> {
    return this.#change(player, (run) => extendRun(run, action));
  }

  countHint(player: string): Result<Run> {
    return this.#change(player, (run) => ok({ ...run, hints: run.hints + 1 }));
  }

  #change(player: string, change: (run: Run) => Result<Run>): Result<Run> {
    const run = this.inPlay(player);
    const changed = run ? change(run) : fail('no-run', 'No run is in play.');
    if (changed.ok) this.#save(changed.value);
    return changed;
  }

  #save(run: Run): void {
    this.#saves.update((runs) => [...runs.filter(({ id }) => id !== run.id), run]);
    this.#fileFinished();
  }

  #fileFinished(): void {
    const over = this.#saves.read().filter(isOver);
    if (over.length === 0) return;
    const filed = new Set(this.#games.list().map(({ id }) => id));
    for (const run of over) if (!filed.has(run.id)) this.#games.append(run);
    // While a write is only held in memory, the save may be the one copy that survives a crash.
    if (this.#folder.unsaved.length > 0) return;
    this.#saves.update((runs) => runs.filter((run) => !over.includes(run)));
  }
}

export function openSurvivalRuns(folder: DataFolder): SurvivalRuns {
  return new SurvivalRuns(folder);
}
