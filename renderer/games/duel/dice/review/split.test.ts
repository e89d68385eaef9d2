import { expect, it } from 'vitest';
import { lessonOf, rounded } from './split.ts';

it('shows figures that add up to the result', () => {
  const split = {
    opening: 0.50004,
    choices: -0.09996,
    foeChoices: 0.20004,
    dice: 0.39988,
    result: 1,
  };
  expect(rounded(split)).toEqual({
    opening: 0.5,
    choices: -0.1,
    foeChoices: 0.2,
    dice: 0.4,
    result: 1,
  });
});

it.each([
  [true, 0, 0.1, 0.4, 'flawless'],
  [true, -0.1, 0.4, 0.2, 'gifted'],
  [true, -0.1, 0.1, 0.5, 'lucky'],
  [false, 0, 0.1, -0.6, 'robbed'],
  [false, -0.4, 0, -0.1, 'misplaced'],
  [false, -0.1, 0, -0.4, 'unlucky'],
])(
  'won %s, with %d, %d from the foe and %d from the dice: %s',
  (won, choices, foeChoices, dice, lesson) => {
    expect(lessonOf({ choices, foeChoices, dice }, won)).toBe(lesson);
  },
);
