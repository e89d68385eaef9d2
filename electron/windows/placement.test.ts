import { expect, test } from 'vitest';
import { fitOnScreen } from './placement.ts';

const box = (x, y, width, height) => ({ x, y, width, height });
const primary = box(0, 0, 1920, 1080);
const left = box(-1366, 0, 1366, 768);

test.each([
  ['stays where it fits', box(100, 50, 1280, 800), box(100, 50, 1280, 800)],
  ['stays on a second screen', box(-1300, 10, 1100, 700), box(-1300, 10, 1100, 700)],
  ['shrinks to its screen', box(-1300, 10, 1280, 900), box(-1300, 0, 1280, 768)],
  ['comes in from an edge', box(1500, -40, 1280, 800), box(640, 0, 1280, 800)],
  ['comes back from a screen that is gone', box(5000, 3000, 1280, 800), box(640, 280, 1280, 800)],
])('a window %s', (_case, saved, expected) => {
  expect(fitOnScreen(saved, primary, [left, primary])).toEqual(expected);
});
