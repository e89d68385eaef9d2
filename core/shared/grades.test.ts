import { expect, it } from 'vitest';
import { gradeByChance } from './grades.ts';

it.each([
  [0.6, 0, 'Best'],
  [0.59996, 0, 'Best'],
  [0.5999, 0.0001, 'Good'],
  [0.58, 0.02, 'Good'],
  [0.5799, 0.0201, 'Inaccuracy'],
  [0.5, 0.1, 'Mistake'],
  [0, 0.6, 'Blunder'],
])('a choice that leaves %d of 0.6 lost %d: %s', (chance, lost, grade) => {
  expect(gradeByChance(chance, 0.6)).toEqual({ lost, grade });
});
