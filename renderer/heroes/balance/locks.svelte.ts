import { SvelteSet } from 'svelte/reactivity';
import type { Hero } from '../../../core/battle/hero.ts';
import { nameKey } from '../../../core/shared/names.ts';
import { roster } from '../roster.svelte.ts';

const locks = new SvelteSet<string>();

function keyOf({ name }: Hero): string {
  return `${roster.id}\n${nameKey(name)}`;
}

/** Whether Balance must leave this hero of the open roster alone. It lasts until the game is closed. */
export function isLocked(hero: Hero): boolean {
  return locks.has(keyOf(hero));
}

export function toggleLock(hero: Hero): void {
  if (!locks.delete(keyOf(hero))) locks.add(keyOf(hero));
}
