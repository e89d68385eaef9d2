import { getContext, setContext, type Snippet } from 'svelte';

/** Shows a whole screen in place of the window's own, which keeps its state. Undefined goes back. */
type Show = (screen: Snippet | undefined) => void;

const STAGE = Symbol('stage');

export function provideStage(show: Show): void {
  setContext(STAGE, show);
}

export function useStage(): Show {
  return getContext<Show>(STAGE);
}
