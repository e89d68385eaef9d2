import type { Action } from '../../../core/games/survival/actions.ts';
import type { Hint } from '../../../core/games/survival/analysis/par.ts';
import { gameOf } from '../../../core/games/survival/replay.ts';
import type { ListedSurvival, CommonShape } from '../../../core/games/survival/run.ts';
import type { RunState } from '../../../core/games/survival/state.ts';
import { opensChapter } from '../../../core/games/survival/story.ts';
import type { Option } from '../../../core/games/survival/winter/solver.ts';
import { whyUnranked } from '../../../core/runs/bests.ts';
import { hasHintNow } from '../../../core/runs/run.ts';
import { LiveRun as AnyLiveRun } from '../../runs/live-run.svelte.ts';
import { announce } from '../../ui/announce.ts';
import { playSound } from '../../ui/sound/sound.ts';
import { plain, t } from '../../ui/text.ts';
import type { Adviser } from './adviser/adviser.ts';
import { speak } from './narration.ts';
import { hintText } from './words.ts';

/** The run in play, classic or Winter, with its hints and its narration. */
export class LiveRun extends AnyLiveRun<CommonShape> {
  #advice = $state.raw<{ state: RunState; hint: Hint | Option }>();

  /** What has happened at the latest place. */
  readonly chapter = $derived.by(() => {
    const beats = this.steps.flatMap((step) => step.beats);
    const start = beats.findLastIndex(({ event }) => opensChapter(event));
    return beats.slice(Math.max(start, 0));
  });

  constructor(
    listed: ListedSurvival,
    readonly adviser: Adviser,
  ) {
    super(gameOf(listed.run), listed);
    // A hint that was taken before the run was put down is shown again.
    if (hasHintNow(listed.run)) void this.#showHint();
  }

  /** For the present state, once it has been asked for. */
  get hint(): Hint | Option | undefined {
    return this.#advice?.state === this.state ? this.#advice.hint : undefined;
  }

  /** What the next hint would take from the run: its place among the bests, or only its clean record. */
  get hintCost(): 'bests' | 'mark' | 'none' {
    if (this.run.hints > 0 || whyUnranked(this.run)) return 'none';
    return whyUnranked({ ...this.run, hints: 1 }) ? 'bests' : 'mark';
  }

  override async act(action: Action): Promise<CommonShape['step'] | undefined> {
    const step = await super.act(action);
    if (step) announce(speak(step.beats));
    return step;
  }

  async askHint(): Promise<void> {
    if (!this.hint && (await this.countHint())) await this.#showHint();
  }

  async #showHint(): Promise<void> {
    const { state } = this;
    const hint = await this.adviser.hint(this.run, state);
    if (this.state !== state) return;
    this.#advice = { state, hint };
    this.refusal = undefined;
    playSound('pick');
    announce(t('survival.hint.spoken', { advice: plain(hintText(hint)) }));
  }
}
