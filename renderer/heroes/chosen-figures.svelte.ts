import type { FigureChoice } from '../../core/roster/list-state.ts';
import { request, subscribe } from '../shell/bridge.ts';
import { setOwnFigures, showFigures } from '../ui/hero/hero-figures.svelte.ts';

let following: Promise<void> | undefined;

async function startFollowing(): Promise<void> {
  subscribe('heroes:figures-changed', setOwnFigures);
  setOwnFigures(await request('heroes:figures'));
}

/** Gives this window's heroes the figures of ListHero.txt, now and as they change. */
export function followChosenFigures(): Promise<void> {
  return (following ??= startFollowing());
}

/** Shows the figures that a logged roster was fielded with, while the calling component lives. */
export function showLoggedFigures(rosterHash: () => string | undefined): void {
  let figures = $state.raw<readonly FigureChoice[]>();
  const hash = $derived(rosterHash());
  void followChosenFigures();
  showFigures(() => (hash === undefined ? undefined : figures));
  $effect(() => {
    const wanted = hash;
    if (wanted === undefined) return;
    void request('heroes:logged-figures', wanted).then((kept) => {
      if (wanted === hash) figures = kept ?? undefined;
    });
  });
}
