import type { ActionOf, ListedRun, RunGame, Shape } from '../../core/runs/game.ts';
import type { SeedRequest } from '../../core/runs/start.ts';
import type { Failure, Result } from '../../core/shared/result.ts';
import type { Standing } from '../../electron/ipc/channels/runs.ts';
import { request, subscribe } from '../shell/bridge.ts';
import { DAILY } from '../shell/game-entry.ts';
import { shownScreen } from '../shell/navigation.svelte.ts';
import { today } from '../shell/today.ts';
import { playSound } from '../ui/sound/sound.ts';

interface Opening<S extends Shape> {
  /** Played at once. */
  readonly action?: ActionOf<S>;
  readonly unseen?: boolean;
}

/**
 * Where the player stands in a game, kept true across midnight and arriving files, and the way to
 * start a run. Create it while a component starts up; it stops with it.
 */
export class Lobby<S extends Shape> {
  /** Undefined until it has been read. */
  standing = $state.raw<Standing<S>>();
  /** Why the latest start was refused. */
  refusal = $state.raw<Failure>();
  /** What a friend's code proposes, until a run starts. */
  proposed: S['setup'] | undefined;
  #wantsDaily = false;
  #starting = false;

  constructor(readonly game: RunGame<S>) {
    const shared = shownScreen()?.shared;
    if (shared?.kind === 'seed') this.proposed = shared.setup;
    $effect(() => {
      today();
      void this.refresh();
      return subscribe('runs:changed', (id) => {
        if (id === game.id) void this.refresh();
      });
    });
  }

  /** The run that a new one would abandon. */
  get inPlay(): ListedRun<S> | undefined {
    return this.standing?.inPlay[0];
  }

  async refresh(): Promise<Standing<S>> {
    this.standing = (await request('runs:standing', { game: this.game.id })) as Standing<S>;
    return this.standing;
  }

  /** The run that a route's `start` asks for, if it is still in play. */
  async resume(start: string | undefined): Promise<ListedRun<S> | undefined> {
    if (start === undefined) return undefined;
    const { inPlay, daily } = await this.refresh();
    if (start === DAILY) {
      this.#wantsDaily = !daily.tried;
      return inPlay.find(({ run }) => run.setup.seed === daily.seed);
    }
    return inPlay.find(({ key }) => key === start) ?? inPlay[0];
  }

  /** True once, if the route asked for a daily run that has not been tried. */
  takeDailyRequest(): boolean {
    const wanted = this.#wantsDaily;
    this.#wantsDaily = false;
    return wanted;
  }

  /** Undefined if it is refused. A press that comes while the last one is being saved is dropped. */
  async start(
    seed: SeedRequest,
    choices: S['choices'],
    opening: Opening<S> = {},
  ): Promise<ListedRun<S> | undefined> {
    if (this.#starting) return undefined;
    this.#starting = true;
    const input = { game: this.game.id, seed, choices, ...opening };
    const started = (await request('runs:start', input).finally(
      () => (this.#starting = false),
    )) as Result<ListedRun<S>>;
    playSound(started.ok ? 'lock' : 'error');
    this.refusal = started.ok ? undefined : started.error;
    if (started.ok) this.proposed = undefined;
    return started.ok ? started.value : undefined;
  }
}
