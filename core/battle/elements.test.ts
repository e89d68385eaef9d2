import { expect, it } from 'vitest';
import { counters, ELEMENTS, feeds } from './elements.ts';

it.each([
  ['feeds', feeds, ['Wood Fire', 'Fire Earth', 'Earth Metal', 'Metal Water', 'Water Wood']],
  ['counters', counters, ['Wood Earth', 'Fire Metal', 'Earth Water', 'Metal Wood', 'Water Fire']],
])('%s holds for its five pairs, one way, and for no other', (_, relation, pairs) => {
  const related = ELEMENTS.flatMap((source) =>
    ELEMENTS.filter((target) => relation(source, target)).map((target) => `${source} ${target}`),
  );
  expect(related).toEqual(pairs);
});
