import { expect, test } from 'vitest';
import { range } from '../../../core/shared/lists.ts';
import { createThrottle } from './throttle.ts';

test('a blow on every frame is heard fewer than ten times a second, ever more softly', () => {
  const loudnessOf = createThrottle();
  const heard = range(60)
    .map((frame) => loudnessOf('blow', frame * 16))
    .filter((loudness) => loudness > 0);
  expect(heard.length).toBeLessThan(10);
  expect(heard).toEqual(heard.toSorted((one, other) => other - one));
  expect(heard.at(0)).toBe(1);
  expect(heard.at(-1)).toBeLessThan(0.5);
});

test('one sound does not silence another, and a pause restores it', () => {
  const loudnessOf = createThrottle();
  expect([loudnessOf('blow', 0), loudnessOf('death', 0), loudnessOf('blow', 2000)]).toEqual([
    1, 1, 1,
  ]);
});
