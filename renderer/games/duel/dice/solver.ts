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
