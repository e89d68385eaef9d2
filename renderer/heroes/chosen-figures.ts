import { request, subscribe } from '../shell/bridge.ts';
import { setChosenFigures } from '../ui/hero/hero-figures.svelte.ts';

let following: Promise<void> | undefined;

async function startFollowing(): Promise<void> {
  subscribe('heroes:figures-changed', setChosenFigures);
  setChosenFigures(await request('heroes:figures'));
}

/** Gives this window's heroes the figures that the player chose, now and as they change. */
export function followChosenFigures(): Promise<void> {
  return (following ??= startFollowing());
}
