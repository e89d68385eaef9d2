import { expect, it } from 'vitest';
import { range } from '../shared/lists.ts';
import { createRandom } from '../shared/random.ts';
import { ok } from '../shared/result.ts';
import { STOCK_HEROES, stockTeam } from '../testing/arena.ts';
import { parseTeam, randomTeam, toTeam } from './team.ts';

it.each(['Troll;Naga Siren;Luna', ' troll ; NAGA SIREN;Luna;'])('reads the team %j', (text) => {
  expect(parseTeam(text, STOCK_HEROES)).toEqual(ok(stockTeam('Troll', 'Naga Siren', 'Luna')));
});

it.each([
  ['', 'team-size'],
  ['Troll;Luna', 'team-size'],
  ['Troll;Luna;Ursa;Sniper', 'team-size'],
  ['Troll;Luna;troll', 'team-repeat'],
  ['Troll;Luna;__proto__', 'team-unknown'],
])('refuses %j as %s', (text, code) => {
  expect(parseTeam(text, STOCK_HEROES)).toMatchObject({ ok: false, error: { code } });
});

it('draws every ordered team of three different heroes, and no other', () => {
  const random = createRandom('teams', 'test');
  const teams = range(500).map(() => randomTeam(STOCK_HEROES.slice(0, 4), random));
  expect(teams.every((team) => toTeam(team).ok)).toBe(true);
  expect(new Set(teams.map((team) => JSON.stringify(team))).size).toBe(4 * 3 * 2);
});
