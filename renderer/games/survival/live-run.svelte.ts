import type { Result } from '../../../core/shared/result.ts';
import { applyAction, type Action, type Step } from '../../../core/games/survival/actions.ts';
import type { Hint } from '../../../core/games/survival/analysis/par.ts';
import { replayRun, type Run } from '../../../core/games/survival/run.ts';
import type { Beat, RunState } from '../../../core/games/survival/state.ts';
import { opensChapter } from '../../../core/games/survival/story.ts';
import { request } from '../../shell/bridge.ts';
import { announce } from '../../ui/announce.ts';
import { playSound } from '../../ui/sound/sound.ts';
import { speak } from './narration.ts';
import type { Adviser } from './par/adviser.ts';
import { hintDays, hintStep } from './words.ts';

/** The run in play. Nothing shows here until the main process has saved it. */
export class LiveRun {
  run: Run;
  state: RunState;
  /** What has happened at the latest place. */
  chapter: readonly Beat[];
  /** For the present state, once it has been asked for. */
  hint = $state.raw<Hint>();
  /** Why the latest action was refused. */
  refusal = $state<string>();
  readonly #adviser: Adviser;
  #saving = false;
  #hintedState: RunState | undefined;

  constructor(run: Run, adviser: Adviser) {
    const { state, beats } = replayRun(run);
    this.run = $state.raw(run);
    this.state = $state.raw(state);
    this.chapter = $state.raw(lastChapter(beats));
    this.#adviser = adviser;
  }

  get par(): number | undefined {
    return this.#adviser.par(this.run.character);
  }

  /** Whether it was played. A press that comes while the last one is being saved is dropped. */
  async act(action: Action): Promise<boolean> {
    if (this.#saving) return false;
    this.#saving = true;
    const saved = await request('survival:act', action).finally(() => (this.#saving = false));
    const step: Result<Step> = saved.ok ? applyAction(this.state, action) : saved;
    this.refusal = step.ok ? undefined : step.error.message;
    if (!saved.ok || !step.ok) {
      playSound('error');
      return false;
    }
    this.run = saved.value;
    this.state = step.value.state;
    this.chapter = lastChapter([...this.chapter, ...step.value.beats]);
    this.hint = undefined;
    announce(speak(step.value.beats));
    return true;
  }

  /** The run is marked before the hint is shown. */
  readonly askHint = async (): Promise<void> => {
    const { state } = this;
    if (this.#hintedState === state) return;
    this.#hintedState = state;
    const marked = await request('survival:count-hint');
    if (!marked.ok) return;
    this.run = marked.value;
    const hint = await this.#adviser.hint(this.run.character, state);
    if (this.state !== state) return;
    this.hint = hint;
    this.refusal = undefined;
    playSound('pick');
    announce(`Hint: ${hintStep(hint)}. ${hintDays(hint)}.`);
  };
}

function lastChapter(beats: readonly Beat[]): readonly Beat[] {
  const start = beats.findLastIndex(({ event }) => opensChapter(event));
  return beats.slice(Math.max(start, 0));
}
