import { expect, it } from 'vitest';
import { range } from '../../shared/lists.ts';
import { createRandom } from '../../shared/random.ts';
import { STOCK_HEROES, stockTeam } from '../../testing/arena.ts';
import { ELEMENTS } from '../../battle/elements.ts';
import { setUpMatch, type Entry } from './entry.ts';

const teams = { a: ['Troll', 'Ursa', 'Luna'], b: ['Sniper', 'Lanaya', 'Gondar'] };
const ENTRY: Entry = { heroes: STOCK_HEROES, teams, minutes: 2 };
const steps = ['Trasex', 'Gyrycopter', 'Luna', 'Gondar', 'Sniper', 'Troll', 'Ursa', 'Lanaya'];

it.each<[string, Partial<Entry>]>([
  ['a secret pick', {}],
  ['the same heroes on both sides', { teams: { a: teams.a, b: teams.a } }],
  ['a Draft, in any order', { draft: { first: 'a', steps } }],
])('sets up %s', (_, change) => {
  expect(setUpMatch({ ...ENTRY, ...change }, createRandom('entry', 'test'))).toMatchObject({
    value: { teams: { a: stockTeam('Troll', 'Ursa', 'Luna') }, limit: 2000 },
  });
});

it.each<[string, Partial<Entry>]>([
  ['team-unknown', { heroes: STOCK_HEROES.slice(1) }],
  ['team-repeat', { teams: { ...teams, a: ['Troll', 'Troll', 'Luna'] } }],
  ['team-undrafted', { draft: { first: 'b', steps } }],
])('refuses an entry as %s', (code, change) => {
  const refused = setUpMatch({ ...ENTRY, ...change }, createRandom('entry', 'test'));
  expect(refused).toMatchObject({ error: { code } });
});

it.each(ELEMENTS)('draws %s in a fifth of all matches, within three deviations', (element) => {
  const random = createRandom('environments', 'test');
  const drawn = range(2500).filter(() => {
    const setup = setUpMatch(ENTRY, random);
    return setup.ok && setup.value.environment === element;
  });
  expect(Math.abs(drawn.length - 500)).toBeLessThan(60);
});
