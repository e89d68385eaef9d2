import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseOpponentName } from '../games/arena/players.ts';
import { findByName, nameKey, sameName, searchKey } from '../shared/names.ts';
import { totalsOf } from '../testing/log-samples.ts';
import { seeded } from '../testing/properties.ts';
import { idForName, newPlayerId, playerOf, signatureOf } from './identity.ts';
import { joinProfiles, PROFILE_MIGRATIONS, signIn } from './profiles.ts';

const released = (...names) => PROFILE_MIGRATIONS[0](names.map((name) => ({ name, seen: [] })));
const after = (profiles, ...names) =>
  names.reduce((known, name) => signIn(known, name).value, profiles);
const namesOf = (profiles) => profiles.map(({ name }) => name);
/** How the first release compared names. */
const releasedKey = (name) =>
  name.normalize('NFD').toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
const anyName = fc.string({
  unit: fc.constantFrom(...'iIıİîßẞSsςσΣéÉ\u0307\u0302'),
  minLength: 1,
  maxLength: 3,
});

describe('Turkish letters', () => {
  test.each([
    ['İpek', 'ipek', true],
    ['İnci', 'inci', true],
    ['IRIS', 'Iris', true],
    ['Iris', 'iris', true],
    ['Işıl', 'ışıl', true],
    ['Sıla', 'SILA', true],
    ['Ti', 'Ti\u200B', true],
    ['Sıla', 'Sila', false],
    ['Kır', 'Kir', false],
  ])('%s signs in as %s: %s', (first, second, same) => {
    expect(namesOf(after([], first, second))).toEqual(same ? [first] : [second, first]);
  });

  test('a typed name finds the nearest of two that it could be', () => {
    const heroes = [{ name: 'Kır' }, { name: 'Kir' }, { name: 'İnci' }];
    const found = ['KIR', 'kır', 'KİR', 'inci'].map((typed) => findByName(heroes, typed)?.name);
    expect(found).toEqual(['Kir', 'Kır', 'Kir', 'İnci']);
    expect(sameName('Kir', 'Kır')).toBe(false);
    expect(searchKey('Kır İnci')).toBe('kir inci');
  });

  test('no two names that a list could hold have become one', () => {
    fc.assert(
      fc.property(anyName, anyName, (one, other) => {
        if (nameKey(one) === nameKey(other)) expect(releasedKey(one)).toBe(releasedKey(other));
      }),
      seeded(3000),
    );
  });
});

describe('records with no id', () => {
  test('are one player’s exactly where the first release said so', () => {
    fc.assert(
      fc.property(fc.array(anyName), anyName, anyName, (names, one, other) => {
        const known = released(...new Map(names.map((name) => [releasedKey(name), name])).values());
        const [a, b] = [one, other].map((player) => playerOf(known, { player }).id);
        expect(a === b).toBe(releasedKey(one) === releasedKey(other));
      }),
      seeded(1000),
    );
  });

  test('two released players who now could not both be made stay two, and can meet', () => {
    const known = released('İpek', 'ipek');
    expect(namesOf(after(known, 'ipek'))).toEqual(['ipek', 'İpek']);
    expect(playerOf(known, { player: 'ipek' }).id).toBe(known[1].id);
    expect(parseOpponentName('ipek', 'İpek', namesOf(known)).ok).toBe(true);
    expect(parseOpponentName('ipek', 'İpek', ['İpek']).ok).toBe(false);
  });

  test('a released player whose name cannot be seen still signs in', () => {
    expect(namesOf(after(released('Ti', '\u200B'), '\u200B'))).toEqual(['\u200B', 'Ti']);
  });

  test('stay with their player when another takes a name that used to mean the same', () => {
    const known = after(released('Sıla'), 'Sila');
    const line = (name, ids = '') =>
      `<9/5/0/14/6/2021><${name}><A, B, C><NPC><D, E, F><${name} win${ids}>`;
    const lines = [line('Sıla'), line('Sila'), line('Sila', `;ids=${known[0].id}|`)];
    const { standings } = totalsOf(lines, known);
    const people = standings.filter(({ fixed }) => !fixed);
    expect(Object.fromEntries(people.map(({ name, win }) => [name, win]))).toEqual({
      Sıla: 2,
      Sila: 1,
    });
  });

  test('go to a guest who signs in, and not to a guest with a like name', () => {
    const known = after([], 'Sıla');
    expect(playerOf(known, { player: 'Sıla' })).toEqual({ id: known[0].id, name: 'Sıla' });
    expect(idForName(known, 'Teo')).toBeUndefined();
    expect(idForName(known, 'Sila')).toBe(after(known, 'Sila')[0].id);
  });
});

describe('an id', () => {
  test('never changes', () => {
    expect(newPlayerId('Ti')).toBe('ab27c94f899b');
  });

  test('is the same on two PCs that each made the player, so that joining them gives one', () => {
    const [here, there] = [after([], 'Sila', 'Ti'), after(released('TI'), 'Sıla')];
    const joined = joinProfiles(here, there);
    expect(joined.map(({ id }) => id)).toEqual([here[0].id, here[1].id, there[0].id]);
    expect(playerOf(joined, signatureOf(there[1])).id).toBe(joined[0].id);
    expect(playerOf(joined, { player: 'Sıla' }).id).toBe(joined[2].id);
  });

  test('keeps old and new records with a player whose name has changed', () => {
    const [ti] = released('Ti');
    const known = after([{ ...ti, name: 'Tim' }], 'Ti');
    const records = [{ player: 'Ti' }, signatureOf(ti), signatureOf(known[0])];
    expect(namesOf(records.map((record) => playerOf(known, record)))).toEqual(['Tim', 'Tim', 'Ti']);
  });
});
