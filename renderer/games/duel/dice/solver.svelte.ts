import { getContext, onDestroy, setContext } from 'svelte';
import { isCancelled } from '../../../workers/cancelled.ts';
import { Thinker } from '../../../workers/thinker.svelte.ts';
import type { DiceTasks } from './worker.ts';

const SOLVER = Symbol('dice solver');

/** One worker for the calling component and all below it, so that a matchup is solved once. */
export function useSolver(): Thinker<DiceTasks> {
  const shared = getContext<Thinker<DiceTasks> | undefined>(SOLVER);
  if (shared) return shared;
  const solver = new Thinker<DiceTasks>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  onDestroy(() => solver.stop());
  return setContext(SOLVER, solver);
}

/** Leaving a screen stops its worker. Any other failure goes on, for the shell to show. */
export function ignoreCancel(error: unknown): undefined {
  if (!isCancelled(error)) throw error;
  return undefined;
}

/**
 * The answer to a question that changes, or undefined while it is being worked out. Questions that
 * are replaced while the worker is busy are never asked, so that none piles up behind another.
 */
export class Answer<Name extends keyof DiceTasks> {
  #answered = $state.raw<{ input: unknown; output: ReturnType<DiceTasks[Name]> }>();
  #asked = $state.raw<unknown>();
  #busy = $state(false);
  readonly #question: () => unknown;
  readonly #input = $derived.by(() => this.#question());

  constructor(name: Name, question: () => Parameters<DiceTasks[Name]>[0] | undefined) {
    this.#question = question;
    const solver = useSolver();
    $effect(() => {
      const input = this.#input as ReturnType<typeof question>;
      if (this.#busy || input === undefined || input === this.#asked) return;
      this.#busy = true;
      this.#asked = input;
      void solver
        .ask(name, input)
        .then((output) => (this.#answered = { input, output }), ignoreCancel)
        .finally(() => (this.#busy = false));
    });
  }

  get value(): ReturnType<DiceTasks[Name]> | undefined {
    return this.#answered?.input === this.#input ? this.latest : undefined;
  }

  /** Perhaps to an earlier question. */
  get latest(): ReturnType<DiceTasks[Name]> | undefined {
    return this.#answered?.output;
  }
}
