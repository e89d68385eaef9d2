import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeded } from '../testing/properties.ts';
import { range } from './lists.ts';
import { createRandom } from './random.ts';
import { finish, keepWhere, mapEach, once, placeWhere, sortInPlace } from './work.ts';

it('sorts, filters and finds in steps as an array does at once', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(9000), fc.nat(20_000), (seed, count, spread) => {
      const random = createRandom(seed, 'items');
      const items = range(count).map((place) => ({ place, key: place + random.int(0, spread) }));
      const byKey = (one, other) => Math.floor(one.key / 9) - Math.floor(other.key / 9);
      const isLarge = ({ key }) => key > spread + count / 2;
      const places = (some) => some.map(({ place }) => place).join();
      expect(places(finish(keepWhere(items, isLarge)))).toBe(places(items.filter(isLarge)));
      expect(finish(placeWhere(items, isLarge))).toBe(items.findIndex(isLarge));
      const expected = places(items.toSorted(byKey));
      finish(sortInPlace(items, byKey));
      expect(places(items)).toBe(expected);
    }),
    seeded(20),
  );
});

it('does shared work once, though one who asks overtakes another', () => {
  let calls = 0;
  const shared = once(mapEach(range(5000), () => calls++));
  const slow = shared();
  slow.next();
  expect(finish(shared())).toBe(finish(slow));
  expect(calls).toBe(5000);
});
