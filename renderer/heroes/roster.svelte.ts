import { SvelteMap } from 'svelte/reactivity';
import type { Hero } from '../../core/battle/hero.ts';
import type { FigureChoice, HeroListAction, HeroListState } from '../../core/roster/list-state.ts';
import type { RosterId } from '../../core/roster/shelf.ts';
import { ok, type Result } from '../../core/shared/result.ts';
import { request, subscribe } from '../shell/bridge.ts';
import { followChosenFigures } from './chosen-figures.svelte.ts';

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

/** The list that is open for editing, at first ListHero.txt, kept up to date once it is loaded. */
class PlayerRoster {
  #id = $state<RosterId>('own');
  readonly #states = new SvelteMap<RosterId, HeroListState>();
  #lastDeed = $state.raw<{ summary: Summary; revision: number }>();
  #loading: Promise<void> | undefined;

  get id(): RosterId {
    return this.#id;
  }

  get state(): HeroListState {
    return this.stateOf(this.#id);
  }

  get heroes(): readonly Hero[] {
    return this.state.heroes;
  }

  get loaded(): boolean {
    return this.state !== NOT_LOADED;
  }

  /** What was last done to the list here, until something else changes it. */
  get summary(): string {
    return this.#lastDeed?.revision === this.state.revision ? this.#lastDeed.summary() : '';
  }

  stateOf(id: RosterId): HeroListState {
    return this.#states.get(id) ?? NOT_LOADED;
  }

  /** A roster that is gone by now is not opened. */
  async open(id: RosterId): Promise<void> {
    if (await this.#read(id)) this.#id = id;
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
    const { id, state } = this;
    const result = await request('heroes:act', {
      roster: id,
      action,
      revision: state.revision,
      figure,
    });
    if (!result.ok) return result;
    this.#adopt(id, result.value);
    this.#lastDeed = { summary, revision: result.value.revision };
    return ok(undefined);
  }

  /** Says how the list came to be as it is. */
  summarize(summary: Summary): void {
    this.#lastDeed = { summary, revision: this.state.revision };
  }

  async #startFollowing(): Promise<void> {
    subscribe('heroes:changed', ({ roster: id, state }) => {
      this.#adopt(id, state);
    });
    await Promise.all([this.#read('own'), followChosenFigures()]);
  }

  async #read(id: RosterId): Promise<boolean> {
    const state = await request('heroes:read', id);
    if (state.ok) this.#adopt(id, state.value);
    return state.ok;
  }

  #adopt(id: RosterId, state: HeroListState): void {
    if (state.revision > this.stateOf(id).revision) this.#states.set(id, state);
  }
}

export const roster = new PlayerRoster();
