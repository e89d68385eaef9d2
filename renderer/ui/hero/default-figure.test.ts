import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ELEMENTS } from '../../../core/battle/elements.ts';
import { range } from '../../../core/shared/lists.ts';
import { defaultFigureId } from './default-figure.ts';
import { GALLERY } from './gallery.ts';

const IDS = GALLERY.map(({ id }) => id);

test.each([
  ['Gondar', 'bandit'],
  ['NAGA SIREN', 'mermaid'],
  ['Frost', 'ice-golem'],
  ['Shadow Dragon', 'dragon-head'],
])('%s is drawn as %s', (name, id) => {
  expect(defaultFigureId({ name, element: 'Water' })).toBe(id);
});

test('every bundled hero has a figure of its own, whatever its element', () => {
  const names = ['ListHero.txt', 'FiveHouses.txt'].flatMap(
    (file) => readFileSync(`resources/${file}`, 'utf8').match(/^[A-Z][\w ]+(?=;)/gm) ?? [],
  );
  const figures = names.map((name) => defaultFigureId({ name, element: 'Wood' }));
  expect(new Set(figures).size).toBe(30);
  expect(IDS).toEqual(expect.arrayContaining(figures));
});

test.each(ELEMENTS)('any other hero of %s gets a figure from the gallery', (element) => {
  for (const name of ['__proto__', '火', ...range(10).map((number) => `Hero ${number}`)]) {
    expect(IDS).toContain(defaultFigureId({ name, element }));
  }
});
