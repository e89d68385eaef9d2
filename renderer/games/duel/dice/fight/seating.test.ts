import { expect, it } from 'vitest';
import { placingsOf } from '../../../../../core/games/duel/dice/turn.ts';
import { IN_TRAY, moveDie, pipsOn, seatsOf } from './seating.ts';

const ALL = ['strike', 'guard', 'focus'];

it.each([
  ['a first die', IN_TRAY, 1, 'focus', [null, 'focus', null]],
  [
    'the second, and the last with it',
    [null, 'focus', null],
    2,
    'strike',
    ['guard', 'focus', 'strike'],
  ],
  ['a die onto another, which goes back', [null, 'focus', null], 0, 'focus', ['focus', null, null]],
  ['two placed dice, which swap', ALL, 0, 'focus', ['focus', 'guard', 'strike']],
  ['a die back to the tray', ALL, 1, null, ['strike', null, 'focus']],
  [
    'a placed die on, and no other',
    ['strike', null, 'focus'],
    0,
    'guard',
    ['guard', null, 'focus'],
  ],
])('moves %s', (_, seats, die, to, expected) => {
  expect(moveDie(seats, die, to)).toEqual(expected);
});

it.each([[[2, 5, 6]], [[4, 1, 4]], [[3, 3, 3]]])('seats every placing of %j', (roll) => {
  for (const placing of placingsOf(roll)) {
    expect(pipsOn(roll, seatsOf(roll, placing))).toEqual(placing);
  }
});
