import type { ActionOf, ListedRun, RunGame, Shape } from '../../core/runs/game.ts';
import { replay, rulesOf, type Run } from '../../core/runs/run.ts';
import type { Failure, Result } from '../../core/shared/result.ts';
import { awards } from '../shell/awards.svelte.ts';
import { request } from '../shell/bridge.ts';
import { playSound } from '../ui/sound/sound.ts';

/** A run in play. Nothing shows here until the main process has saved it. */
export class LiveRun<S extends Shape> {
  listed: ListedRun<S>;
  state: S['state'];
  /** One for each action so far. */
  steps: readonly S['step'][];
  /** Why the latest action was refused. */
  refusal = $state.raw<Failure>();
  #saving = false;

  constructor(
    readonly game: RunGame<S>,
    listed: ListedRun<S>,
  ) {
    const { state, steps } = replay(game, listed.run);
    this.listed = $state.raw(listed);
    this.state = $state.raw(state);
    this.steps = $state.raw(steps);
  }

  get run(): Run<S> {
    return this.listed.run;
  }

  /**
   * Undefined if it was not played. A press that comes while the last one is being saved is dropped.
   * An `unseen` action stays out of History until `reveal`, or the next action.
   */
  async act(action: ActionOf<S>, { unseen = false } = {}): Promise<S['step'] | undefined> {
    if (this.#saving) return undefined;
    this.#saving = true;
    const saved = (await request('runs:act', {
      ...this.#address,
      action,
      unseen,
    }).finally(() => (this.#saving = false))) as Result<ListedRun<S>>;
    if (!saved.ok) {
      await this.#refuse(saved.error);
      return undefined;
    }
    const step = rulesOf(this.game, this.run).applyAction(this.state, action);
    if (!step.ok) throw new Error(`A saved action does not replay: ${step.error.message}`);
    this.listed = saved.value;
    this.state = step.value.state;
    this.steps = [...this.steps, step.value];
    this.refusal = undefined;
    return step.value;
  }

  /** Marks the run, which comes before a hint is shown. Gives whether it was marked. */
  async countHint(): Promise<boolean> {
    const { key } = this.listed;
    const marked = (await request('runs:count-hint', this.#address)) as Result<ListedRun<S>>;
    if (key !== this.listed.key) return false;
    if (marked.ok) this.listed = marked.value;
    return marked.ok;
  }

  /** The latest action has been shown, or left. What it earned is announced. */
  async reveal(): Promise<void> {
    const { key } = this.listed;
    await request('runs:reveal', { game: this.game.id });
    void awards.check(key);
  }

  get #address(): { game: string; key: string } {
    return { game: this.game.id, key: this.listed.key };
  }

  async #refuse(failure: Failure): Promise<void> {
    this.refusal = failure;
    playSound('error');
    if (failure.code !== 'run-changed') return;
    // A file has arrived in which the run goes further. Play goes on from there.
    const { inPlay } = await request('runs:standing', { game: this.game.id });
    const further = (inPlay as readonly ListedRun<S>[]).find(({ run }) => run.id === this.run.id);
    if (!further) return;
    const { state, steps } = replay(this.game, further.run);
    this.listed = further;
    this.state = state;
    this.steps = steps;
  }
}
