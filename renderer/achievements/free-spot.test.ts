import { expect, test } from 'vitest';
import { covered, freeSpot, nextSpot, type Box } from './free-spot.ts';

const TOAST = { width: 200, height: 80 };
const ROOM = { width: 1000, height: 600 };

test('an empty screen has it at the top right', () => {
  expect(freeSpot(TOAST, ROOM, [], [])).toEqual({ x: 792, y: 8, ...TOAST });
});

test('it moves aside for a control, and for text', () => {
  const button = { x: 900, y: 10, width: 80, height: 30 };
  const title = { x: 300, y: 10, width: 500, height: 30 };
  const spot = freeSpot(TOAST, ROOM, [button], [title]);
  expect(spot.y).toBe(8);
  expect(covered(spot, [button, title])).toBe(0);
});

test('it would sooner cover any amount of text than a corner of a control', () => {
  const controls = [{ x: 0, y: 0, width: 1000, height: 500 }];
  const texts = [{ x: 0, y: 500, width: 1000, height: 100 }];
  expect(covered(freeSpot(TOAST, ROOM, controls, texts), controls)).toBe(0);
});

test('it leaves its place to text that comes under it, unless there is text everywhere', () => {
  const spot = freeSpot(TOAST, ROOM, [], []);
  const stays = (text: Box) => nextSpot(spot, ROOM, [], [text]) === spot;
  expect(stays({ x: 10, y: 10, width: 80, height: 30 })).toBe(true);
  expect(stays({ x: 900, y: 10, width: 80, height: 30 })).toBe(false);
  expect(stays({ x: 0, y: 0, width: 1000, height: 560 })).toBe(true);
});
