import type { Action } from '../../../core/games/survival/actions.ts';
import type { Hint } from '../../../core/games/survival/analysis/par.ts';
import {
  SURVIVAL,
  type ListedSurvival,
  type SurvivalShape,
} from '../../../core/games/survival/run.ts';
import type { RunState } from '../../../core/games/survival/state.ts';
import { opensChapter } from '../../../core/games/survival/story.ts';
import { LiveRun as AnyLiveRun } from '../../runs/live-run.svelte.ts';
import { announce } from '../../ui/announce.ts';
import { playSound } from '../../ui/sound/sound.ts';
import { speak } from './narration.ts';
import type { Adviser } from './par/adviser.ts';
import { hintDays, hintStep } from './words.ts';

/** The run in play, with its par, its hints and its narration. */
export class LiveRun extends AnyLiveRun<SurvivalShape> {
  readonly #adviser: Adviser;
  #advice = $state.raw<{ state: RunState; hint: Hint }>();

  /** What has happened at the latest place. */
  readonly chapter = $derived.by(() => {
    const beats = this.steps.flatMap((step) => step.beats);
    const start = beats.findLastIndex(({ event }) => opensChapter(event));
    return beats.slice(Math.max(start, 0));
  });

  constructor(listed: ListedSurvival, adviser: Adviser) {
    super(SURVIVAL, listed);
    this.#adviser = adviser;
  }

  get par(): number | undefined {
    return this.#adviser.par(this.run.setup.character);
  }

  /** For the present state, once it has been asked for. */
  get hint(): Hint | undefined {
    return this.#advice?.state === this.state ? this.#advice.hint : undefined;
  }

  override async act(action: Action): Promise<SurvivalShape['step'] | undefined> {
    const step = await super.act(action);
    if (step) announce(speak(step.beats));
    return step;
  }

  readonly askHint = async (): Promise<void> => {
    const { state } = this;
    if (this.hint || !(await this.countHint())) return;
    const hint = await this.#adviser.hint(this.run.setup.character, state);
    if (this.state !== state) return;
    this.#advice = { state, hint };
    this.refusal = undefined;
    playSound('pick');
    announce(`Hint: ${hintStep(hint)}. ${hintDays(hint)}.`);
  };
}
