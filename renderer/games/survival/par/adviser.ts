import { onDestroy } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Hint } from '../../../../core/games/survival/analysis/par.ts';
import { startingState, type RunState } from '../../../../core/games/survival/state.ts';
import { CHARACTERS, type CharacterId } from '../../../../core/games/survival/tables.ts';
import { Thinker } from '../../../workers/thinker.svelte.ts';
import type { ParTasks } from './worker.ts';

/** Pars never change, so they outlive the worker that found them. */
const pars = new SvelteMap<CharacterId, number>();

/** Par and hints, from a worker. Create it while a component starts up; it stops with it. */
export class Adviser {
  readonly #thinker = new Thinker<ParTasks>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  readonly #asked: CharacterId[] = [];

  constructor() {
    onDestroy(() => this.#thinker.stop());
  }

  /** Undefined until it is worked out, which the first call begins. */
  par(character: CharacterId): number | undefined {
    if (!pars.has(character) && !this.#asked.includes(character)) {
      this.#asked.push(character);
      void this.hint(character, startingState(CHARACTERS[character], '')).then(({ days }) =>
        pars.set(character, days),
      );
    }
    return pars.get(character);
  }

  hint(character: CharacterId, state: RunState): Promise<Hint> {
    return this.#thinker.ask('hint', { character, state });
  }
}
