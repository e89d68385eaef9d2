import { expect, it } from 'vitest';
import type { Hero } from '../../../../core/battle/hero.ts';
import { namedTeam } from './named-team.ts';

function heroNamed(name: string): Hero {
  return { name, element: 'Wood', health: 1, attack: 1, defense: 0, speed: 1 };
}

it.each([
  ['ABCDEF', '', 0, 'ABC'],
  ['ABCDEF', '', 3, 'DEF'],
  ['ABCD', '', 3, 'DAB'],
  ['ABC', '', 3, 'ABC'],
  ['ABCDEF', 'FAD', 0, 'FAD'],
  ['ABCDEF', 'FXA', 0, 'FBA'],
  ['ABCDEF', 'XYD', 3, 'EFD'],
  ['ABCD', 'XDY', 3, 'ADB'],
  ['ABCDEF', 'BBB', 0, 'BAC'],
])('of %s, the team "%s" filled from %d is %s', (list, names, first, team) => {
  const found = namedTeam(list.split('').map(heroNamed), names.split(''), first);
  expect(found.map(({ name }) => name).join('')).toBe(team);
});
