import { untrack } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { nameKey } from '../../../core/shared/names.ts';
import { defaultFigureId, type HeroLikeness } from './default-figure.ts';
import { GALLERY } from './gallery.ts';

const PATHS = new Map<string, string>(GALLERY.map(({ id, path }) => [id, path]));

/** A player's choices, as pairs of a hero's name and a gallery id. */
type Choices = readonly (readonly [string, string])[];

function indexChoices(entries: Choices): ReadonlyMap<string, string> {
  return new Map(
    entries.filter(([, id]) => PATHS.has(id)).map(([name, id]) => [nameKey(name), id]),
  );
}

let own = $state.raw<Choices>([]);
const claims = new SvelteSet<() => Choices | undefined>();
const shown = $derived([...claims].map((claim) => claim()).findLast(Boolean) ?? own);
const chosen = $derived(indexChoices(shown));

/** Those of ListHero.txt, which are shown unless a screen shows others. */
export function setOwnFigures(entries: Choices): void {
  own = entries;
}

export function ownFigures(): Choices {
  return own;
}

/** Dresses every hero in a roster's figures, for as long as the calling component lives. */
export function showFigures(figures: () => Choices | undefined): void {
  $effect.pre(() => {
    untrack(() => claims.add(figures));
    return () => {
      claims.delete(figures);
    };
  });
}

export function shownFigures(): Choices {
  return shown;
}

/** The path data of a hero's figure in a roster that is not the one on show. */
export function figureAmong(figures: Choices, hero: HeroLikeness): string | undefined {
  return PATHS.get(indexChoices(figures).get(nameKey(hero.name)) ?? defaultFigureId(hero));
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
