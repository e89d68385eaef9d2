import { on } from 'svelte/events';
import { subscribe } from '../shell/bridge.ts';
import { today } from '../shell/today.ts';

/**
 * Calls `load` now, at midnight, and whenever the player's data may have changed. Call it while a
 * component starts up; it stops with it.
 */
export function keepFresh(load: () => void): void {
  $effect(() => {
    today();
    load();
  });
  $effect(() => subscribe('runs:changed', load));
  $effect(() => subscribe('shell:arrived', load));
  // A file may have arrived while another window was in front.
  $effect(() => on(window, 'focus', load));
}
