import { SvelteMap } from 'svelte/reactivity';
import { nameKey } from '../../../core/shared/names.ts';
import { defaultFigureId, type HeroLikeness } from './default-figure.ts';
import { GALLERY } from './gallery.ts';

const PATHS = new Map<string, string>(GALLERY.map(({ id, path }) => [id, path]));

function indexChoices(
  entries: readonly (readonly [string, string])[],
): ReadonlyMap<string, string> {
  return new Map(
    entries.filter(([, id]) => PATHS.has(id)).map(([name, id]) => [nameKey(name), id]),
  );
}

let chosen = $state.raw(indexChoices([]));

/** The player's choices, as pairs of a hero's name and a gallery id. */
export function setChosenFigures(entries: readonly (readonly [string, string])[]): void {
  chosen = indexChoices(entries);
}

const lent = new SvelteMap<string, string>();

/** For a game's own characters, which the gallery lacks: pairs of a name and path data. */
export function lendFigures(entries: readonly (readonly [string, string])[]): void {
  for (const [name, path] of entries) lent.set(name, path);
}

export function heroFigureId(hero: HeroLikeness): string {
  return chosen.get(nameKey(hero.name)) ?? defaultFigureId(hero);
}

/** The path data of a hero's figure. It follows the player's choices as they change. */
export function heroFigure(hero: HeroLikeness): string {
  return lent.get(hero.name) ?? PATHS.get(heroFigureId(hero)) ?? '';
}
