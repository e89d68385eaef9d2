import { expect, it } from 'vitest';
import type { Element } from '../../../../core/battle/elements.ts';
import { STOCK_HEROES, stockHero } from '../../../../core/testing/arena.ts';
import { filterOffers } from './offer.ts';

const heroes = [...STOCK_HEROES, { ...stockHero('Sniper'), name: 'Hỏa Long' }];
const offers = heroes.map((hero, index) => ({ hero, number: index + 1 }));

it.each<[string, Element | 'all', number[]]>([
  ['', 'Earth', [2, 7, 8]],
  [' TR', 'all', [2, 4, 5]],
  ['tr', 'Metal', [5]],
  ['hoa', 'all', [11]],
  ['10', 'all', [10]],
  ['nobody', 'all', []],
])('finds %j among %s, under their own numbers', (search, element, numbers) => {
  expect(filterOffers(offers, search, element).map(({ number }) => number)).toEqual(numbers);
});
