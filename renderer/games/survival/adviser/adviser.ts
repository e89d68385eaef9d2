import { onDestroy } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Hint } from '../../../../core/games/survival/analysis/par.ts';
import { isWinter } from '../../../../core/games/survival/replay.ts';
import type { Run } from '../../../../core/games/survival/run.ts';
import { startingState, type RunState } from '../../../../core/games/survival/state.ts';
import { CHARACTERS, type CharacterId } from '../../../../core/games/survival/tables.ts';
import type { WinterReview } from '../../../../core/games/survival/winter/review.ts';
import type { ListedWinter } from '../../../../core/games/survival/winter/run.ts';
import type { Option } from '../../../../core/games/survival/winter/solver.ts';
import {
  startWinter,
  type WinterChoice,
  type WinterSetup,
} from '../../../../core/games/survival/winter/worlds.ts';
import { Thinker, type Report } from '../../../workers/thinker.svelte.ts';
import type { AdviserTasks } from './worker.ts';

/** Pars and opening chances never change, so they outlive the worker that found them. */
const figures = new SvelteMap<string, number>();

/** Par, Winter's worlds, hints and Review, from a worker. Create it while a component starts up; it stops with it. */
export class Adviser {
  readonly #thinker = new Thinker<AdviserTasks>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  readonly #asked: string[] = [];

  constructor() {
    onDestroy(() => this.#thinker.stop());
  }

  par(character: CharacterId): number | undefined {
    return this.#figure(character, async () => {
      const state = startingState(CHARACTERS[character], '');
      return (await this.#thinker.ask('parHint', { character, state })).days;
    });
  }

  /** What best play makes of a run's start: its par in days, or in Winter its chance to win. */
  yardstick(run: Run): number | undefined {
    if (!isWinter(run)) return this.par(run.setup.character);
    const { setup } = run;
    return this.#figure(JSON.stringify(setup), async () => {
      return (await this.#thinker.ask('winterHint', { setup, state: startWinter(setup) })).chance;
    });
  }

  hint(run: Run, state: RunState): Promise<Hint | Option> {
    return isWinter(run)
      ? this.#thinker.ask('winterHint', { setup: run.setup, state })
      : this.#thinker.ask('parHint', { character: run.setup.character, state });
  }

  search(choice: WinterChoice, report: Report): Promise<WinterSetup> {
    return this.#thinker.ask('search', choice, report);
  }

  review({ setup, actions }: ListedWinter['run']): Promise<WinterReview> {
    return this.#thinker.ask('review', { setup, actions });
  }

  /** Undefined until it is worked out, which the first call begins. */
  #figure(key: string, workOut: () => Promise<number>): number | undefined {
    if (!figures.has(key) && !this.#asked.includes(key)) {
      this.#asked.push(key);
      void workOut().then((figure) => figures.set(key, figure));
    }
    return figures.get(key);
  }
}
