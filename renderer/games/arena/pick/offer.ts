import type { Element } from '../../../../core/battle/elements.ts';
import type { Hero } from '../../../../core/battle/hero.ts';
import { searchKey } from '../../../../core/shared/names.ts';

/** A hero with its place in the whole list, which a search does not change. */
export interface Offer {
  readonly hero: Hero;
  readonly number: number;
}

const searchKeys = new WeakMap<Hero, string>();

/** Kept, because ten thousand names are searched again with every letter typed. */
function searchKeyOf(hero: Hero): string {
  const key = searchKeys.get(hero) ?? searchKey(hero.name);
  searchKeys.set(hero, key);
  return key;
}

export function filterOffers(
  offers: readonly Offer[],
  search: string,
  element: Element | 'all',
): readonly Offer[] {
  const key = searchKey(search.trim());
  return offers.filter(
    ({ hero, number }) =>
      (element === 'all' || hero.element === element) &&
      (key === '' || key === String(number) || searchKeyOf(hero).includes(key)),
  );
}
