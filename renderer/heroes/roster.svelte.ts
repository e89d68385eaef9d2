import type { Hero } from '../../core/battle/hero.ts';
import type { FigureChoice, HeroListAction, HeroListState } from '../../core/roster/list-state.ts';
import { ok, type Result } from '../../core/shared/result.ts';
import { request, subscribe } from '../shell/bridge.ts';
import { followChosenFigures } from './chosen-figures.ts';

/** Says what was done, in whichever language the player has when it is shown. */
export type Summary = () => string;

const NOT_LOADED: HeroListState = {
  heroes: [],
  problems: [],
  notices: [],
  revision: 0,
  failure: null,
  tables: [],
  canUndo: false,
  canRedo: false,
  lastGood: null,
};

/** The player's ListHero.txt, kept up to date once it is loaded. */
class PlayerRoster {
  #state = $state.raw(NOT_LOADED);
  #lastDeed = $state.raw<{ summary: Summary; revision: number }>();
  #loading: Promise<void> | undefined;

  get state(): HeroListState {
    return this.#state;
  }

  get heroes(): readonly Hero[] {
    return this.#state.heroes;
  }

  get loaded(): boolean {
    return this.#state !== NOT_LOADED;
  }

  /** What was last done to the list here, until something else changes it. */
  get summary(): string {
    return this.#lastDeed?.revision === this.#state.revision ? this.#lastDeed.summary() : '';
  }

  load(): Promise<void> {
    return (this.#loading ??= this.#startFollowing());
  }

  /** Saves a change, which can be undone. */
  async act(
    action: HeroListAction,
    summary: Summary,
    figure?: FigureChoice,
  ): Promise<Result<undefined>> {
    const result = await request('heroes:act', { action, revision: this.#state.revision, figure });
    if (!result.ok) return result;
    this.#adopt(result.value);
    this.#lastDeed = { summary, revision: result.value.revision };
    return ok(undefined);
  }

  async #startFollowing(): Promise<void> {
    subscribe('heroes:changed', (state) => {
      this.#adopt(state);
    });
    const [state] = await Promise.all([request('heroes:read'), followChosenFigures()]);
    this.#adopt(state);
  }

  #adopt(state: HeroListState): void {
    if (state.revision > this.#state.revision) this.#state = state;
  }
}

export const roster = new PlayerRoster();
