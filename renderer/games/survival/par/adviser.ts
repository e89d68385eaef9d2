import { onDestroy } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Hint } from '../../../../core/games/survival/analysis/par.ts';
import { startingState, type RunState } from '../../../../core/games/survival/state.ts';
import { CHARACTERS, type CharacterId } from '../../../../core/games/survival/tables.ts';
import type { ParAnswer, ParQuestion } from './messages.ts';

/** Pars never change, so they outlive the worker that found them. */
const pars = new SvelteMap<CharacterId, number>();

/** Par and hints, from a worker. Create it while a component starts up; it stops with it. */
export class Adviser {
  #worker: Worker | undefined;
  readonly #waiting: ((hint: Hint) => void)[] = [];
  readonly #asked: CharacterId[] = [];

  constructor() {
    onDestroy(() => this.#worker?.terminate());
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
    this.#worker ??= this.#start();
    this.#worker.postMessage({ character, state } satisfies ParQuestion);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<ParAnswer>) => this.#waiting.shift()?.(data);
    return worker;
  }
}
