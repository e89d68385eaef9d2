import { expect, it } from 'vitest';
import { lazyCatalog } from './lazy-catalog.ts';

const areas = {
  home: JSON.stringify({ 'home.title': 'Home', 'home.title.long': ['Home of ', 'heroes'] }),
  duel: JSON.stringify({ 'duel.title': 'Duel' }),
};

it('gives the messages of each area, in any order', () => {
  const catalog = lazyCatalog(areas);
  expect(catalog['home.title.long']).toEqual(['Home of ', 'heroes']);
  expect(catalog['duel.title']).toBe('Duel');
  expect(catalog['home.title']).toBe('Home');
});

it('has nothing for an unknown key or area', () => {
  const catalog = lazyCatalog(areas);
  for (const key of ['home.other', 'other.title', 'homes', ''])
    expect(catalog[key]).toBeUndefined();
});

it('parses only the areas that are asked for', () => {
  const catalog = lazyCatalog({ ...areas, broken: '{' });
  expect(catalog['duel.title']).toBe('Duel');
  expect(() => catalog['broken.title']).toThrow(SyntaxError);
});
