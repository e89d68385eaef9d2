import {
  isDeleted,
  playerOf,
  type KnownPlayer,
  type Player,
  type Signature,
} from '../../core/players/identity.ts';
import {
  ABANDON,
  type ActionOf,
  type ListedRun,
  type RunGame,
  type Shape,
} from '../../core/runs/game.ts';
import {
  filedRunSchema,
  gatherRuns,
  joinRuns,
  sequel,
  type FiledRun,
} from '../../core/runs/join.ts';
import { extendRun, keyOf, listRun, withHint, type Run } from '../../core/runs/run.ts';
import { runsInPlay, startRun, type SeedRequest } from '../../core/runs/start.ts';
import { fail, notice, ok, type Result } from '../../core/shared/result.ts';
import type { Moment } from '../../core/shared/time.ts';
import { finish, once, type Work } from '../../core/shared/work.ts';
import type { DataFolder } from './data-folder.ts';
import { GameLog, GamesFile } from './games.ts';
import type { JsonFile } from './json-file.ts';
import { RunSaves } from './run-saves.ts';

export interface NewRun<S extends Shape> {
  readonly seed: SeedRequest;
  readonly choices: S['choices'];
}

/**
 * One game's runs. Those in play are saved in the game's own file. A run's last action is saved like
 * any other; only then is the run filed with the games and dropped from the save. Whichever of those
 * three writes a crash follows, the next look at the runs completes the rest.
 */
export class RunStore<S extends Shape = Shape> {
  readonly #saves: RunSaves<S>;
  readonly #filed: GameLog<FiledRun<S>>;
  /** Null for a run that the rules do not allow. */
  readonly #listed = new WeakMap<Run<S>, ListedRun<S> | null>();
  #gathered: { lines: readonly FiledRun<S>[]; runs: () => Work<Run<S>[]> } | undefined;
  /** A run whose latest action is still being shown, and what History lists in the meantime. */
  #unseen: { key: string; before: ListedRun<S> | undefined } | undefined;

  constructor(
    private readonly folder: DataFolder,
    readonly game: RunGame<S>,
    private readonly players: () => readonly KnownPlayer[],
    games = new GamesFile(folder),
  ) {
    this.#filed = new GameLog(games, { ...game, schema: filedRunSchema(game) });
    this.#saves = new RunSaves(folder, game, (run) => this.#replayOnce(run) !== null);
  }

  get saves(): JsonFile<readonly unknown[]> {
    return this.#saves.file;
  }

  /** Does the slow part of `onSeed` beforehand. Each method works without being made ready too. */
  *readyToSearch(): Work {
    yield* this.#filedRuns();
  }

  /** The same for `inPlay`, `act` and `countHint`, which need nothing while no run is in play. */
  *readyToPlay(): Work {
    if (this.game.endless ?? this.#saved().length > 0) yield* this.readyToSearch();
  }

  /** The same for all else. Each run is replayed once, so a new one costs only itself. */
  *readyToList(): Work {
    for (const run of yield* this.#filedRuns()) {
      if (this.#listed.has(run)) continue;
      this.#replayOnce(run);
      yield;
    }
  }

  /** One player's, oldest first, in play or not. */
  own(player: Player): ListedRun<S>[] {
    return this.#list(this.#allBy(player));
  }

  /** One player's on one seed, oldest first. No other run is replayed. */
  onSeed(player: Player, seed: string): ListedRun<S>[] {
    return this.#list(this.#allBy(player).filter(({ setup }) => setup.seed === seed));
  }

  /** Latest first. Replays only what may be in play, since Home asks at each launch. */
  inPlay(player: Player): ListedRun<S>[] {
    const saved = new Set(this.#saved());
    if (!this.game.endless && saved.size === 0) return [];
    const own = this.#allBy(player);
    const open = this.game.endless ? own.slice(-1) : own.filter((run) => saved.has(run));
    return runsInPlay(this.game, this.#list(open));
  }

  /** Everyone's, oldest first, in play or not, without an action that is still being shown. */
  seen(): ListedRun<S>[] {
    const unseen = this.#unseen;
    const known = this.players();
    const isKept = (run: Run<S>): boolean =>
      [run, ...(this.game.othersIn?.(run) ?? [])].some((one) => !isDeleted(known, one));
    return this.#list(this.#all().filter(isKept))
      .flatMap((listed) => (listed.key === unseen?.key ? (unseen.before ?? []) : listed))
      .filter(({ run }) => !this.game.endless || run.actions.some((one) => one !== ABANDON));
  }

  /** Those of them that History shows. */
  history(): ListedRun<S>[] {
    return this.seen().filter(({ outcome }) => this.game.endless ?? outcome !== null);
  }

  /** `first` is played at once, so that an endless game is never filed empty. */
  start(
    player: Player,
    { seed, choices }: NewRun<S>,
    first: ActionOf<S> | undefined,
    now: Moment,
    freshSeed: string,
  ): Result<ListedRun<S>> {
    const own = this.own(player);
    const started = startRun(this.game, seed, choices, { player, now, freshSeed, own });
    if (!started.ok) return started;
    const { begun, abandoned } = started.value;
    const listed = first === undefined ? ok(begun) : extendRun(this.game, begun.run, first, now);
    if (!listed.ok) return listed;
    if (abandoned) this.#save(abandoned);
    this.#save(listed.value);
    return listed;
  }

  /** Refused if the run is no longer as `key` names it, so no press acts on what was not shown. */
  act(player: Player, key: string, action: ActionOf<S>, now: Moment): Result<ListedRun<S>> {
    return this.#change(player, key, ({ run }) => extendRun(this.game, run, action, now));
  }

  countHint(player: Player, key: string): Result<ListedRun<S>> {
    return this.#change(player, key, (listed) => ok({ ...listed, run: withHint(listed.run) }));
  }

  /** Keeps a run's latest action out of `history`, until `reveal`. */
  holdBack({ key, run }: ListedRun<S>): void {
    const earlier = { ...run, actions: run.actions.slice(0, -1) };
    const [before] = earlier.actions.length > 0 ? this.#list([earlier]) : [];
    this.#unseen = { key, before };
  }

  /** Gives whether anything was held back. */
  reveal(): boolean {
    const held = this.#unseen !== undefined;
    this.#unseen = undefined;
    return held;
  }

  /** Sorts out another folder's saved runs. One that is filed here as it ended is not wanted. */
  sift(entries: readonly unknown[]): { wanted: unknown[]; damaged: number } {
    const { sound, newer, damaged } = this.#saves.sort(entries);
    const unfiled = sound.filter(
      (run) => this.#replayOnce(run)?.outcome === null || !this.#isFiled(run),
    );
    return { wanted: [...unfiled, ...newer], damaged: damaged.length };
  }

  #isFiled(run: Run<S>): boolean {
    return finish(this.#filedRuns()).some(
      (other) => other.id === run.id && keyOf(other) === keyOf(run),
    );
  }

  #change(
    player: Player,
    key: string,
    change: (listed: ListedRun<S>) => Result<ListedRun<S>>,
  ): Result<ListedRun<S>> {
    const before = this.inPlay(player).find((listed) => listed.key === key);
    if (!before) return fail('run-changed');
    const changed = change(before);
    if (changed.ok) this.#save(changed.value, before.run);
    return changed;
  }

  #save(listed: ListedRun<S>, before?: Run<S>): void {
    const { run } = listed;
    this.#listed.set(run, listed);
    if (this.game.endless) {
      this.#filed.append(before ? sequel(before, run) : run);
      return;
    }
    this.#saves.add(run);
    this.#fileEnded();
  }

  /** A save that was restored can be played on though the run has ended since: it then ends twice. */
  #all(): Run<S>[] {
    this.#fileEnded();
    const saved = this.#saved();
    const open = saved.filter((run) => this.#replayOnce(run)?.outcome === null);
    const ended = saved.filter((run) => !open.includes(run));
    return [...joinRuns([...finish(this.#filedRuns()), ...ended]), ...joinRuns(open)];
  }

  #allBy({ id }: Player): Run<S>[] {
    const known = this.players();
    const others = (run: Run<S>): readonly Signature[] =>
      (this.game.shared && this.game.othersIn?.(run)) ?? [];
    return this.#all().filter((run) =>
      [run, ...others(run)].some((one) => playerOf(known, one).id === id),
    );
  }

  #list(runs: readonly Run<S>[]): ListedRun<S>[] {
    return runs.flatMap((run) => {
      const listed = this.#replayOnce(run);
      if (!listed) this.folder.notify(notice('run-impossible', { player: run.player }));
      return listed ?? [];
    });
  }

  #replayOnce(run: Run<S>): ListedRun<S> | null {
    if (!this.#listed.has(run)) {
      const listed = listRun(this.game, run);
      this.#listed.set(run, listed.ok ? listed.value : null);
    }
    return this.#listed.get(run) ?? null;
  }

  *#filedRuns(): Work<Run<S>[]> {
    const lines = yield* this.#filed.list();
    if (this.#gathered?.lines !== lines)
      this.#gathered = { lines, runs: once(this.#gather(lines)) };
    return yield* this.#gathered.runs();
  }

  *#gather(lines: readonly FiledRun<S>[]): Work<Run<S>[]> {
    const { runs, stranded } = yield* gatherRuns(lines);
    this.#filed.reportStranded(stranded);
    return runs;
  }

  #saved(): Run<S>[] {
    return this.game.endless ? [] : this.#saves.read();
  }

  #fileEnded(): void {
    const ended = this.#saved().filter((run) => this.#replayOnce(run)?.outcome !== null);
    if (ended.length === 0) return;
    for (const run of ended) {
      if (!this.#isFiled(run)) this.#filed.append(run);
    }
    // While a write is only held in memory, the save may be the one copy that survives a crash.
    if (this.folder.unsaved.length === 0) this.#saves.drop(ended);
  }
}
