import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blankRecord, recordsOf, withHint, withRecord } from '../games/arena/puzzles/records.ts';
import { seriesToContinue } from '../games/arena/series.ts';
import { listedTest, PresentNames } from '../history/players.ts';
import { arenaStats } from '../progress/stats.ts';
import { finish } from '../shared/work.ts';
import { nameKey } from '../shared/names.ts';
import { listedMatches } from '../testing/log-samples.ts';
import { anyProfiles } from '../testing/players.ts';
import { seeded } from '../testing/properties.ts';
import { changePlayer } from './changes.ts';
import { guestsAmong } from './guests.ts';
import { activePlayers, deletedPlayers, playerOf, signatureOf } from './identity.ts';
import { lookOf } from './looks.ts';
import { joinProfiles, lookAlikes, remember } from './profiles.ts';

const add = (profiles, ...names) =>
  names.reduce((known, name) => remember(known, name).value.profiles, profiles);
const KNOWN = add([], 'Ti', 'Teo', 'Toe');
const [ti, teo, toe] = KNOWN;
const after = (known, ...changes) =>
  changes.reduce((before, change) => changePlayer(before, change).value, known);
const names = (known) => activePlayers(known).map(({ name }) => name);

const MERGE = { type: 'merge', id: toe.id, into: teo.id };
const DELETE = { type: 'delete', id: teo.id };
const rename = ({ id }, name) => ({ type: 'rename', id, name });
const restore = ({ id }) => ({ type: 'restore', id });

const LOG = listedMatches(
  [
    ['Teo', 'Master NPC'],
    ['Ti', 'Teo'],
    ['Toe', 'Ti', `;ids=${toe.id}|${ti.id}`],
    ['Teo', 'Toe'],
    ['Ti', 'Lan'],
  ].map(
    ([a, b, ids = ''], hour) =>
      `<${hour}/0/0/1/1/2021><${a}><A, B, C><${b}><D, E, F><${a} win${ids}>`,
  ),
);
const standings = (known) =>
  finish(arenaStats(LOG.map(new PresentNames(known).put), '', known)).standings;
const standing = (known, name) => standings(known).find((one) => one.name === name);

it('remembers a new player without signing them in, in a look of their own', () => {
  const known = add(KNOWN, ...'abcdefg', 'TEO');
  expect(names(known)).toEqual(['Ti', 'Teo', 'Toe', ...'abcdefg']);
  expect(new Set(known.flatMap((one) => Object.values(lookOf(one)))).size).toBe(20);
});

it.each([
  ['Tèo', ['Teo']],
  ['TÊO', ['Teo']],
  ['teo', []],
  ['Tea', []],
])('takes %s for a possible slip of %j', (typed, meant) => {
  expect(lookAlikes(KNOWN, typed).map(({ name }) => name)).toEqual(meant);
});

describe('a rename', () => {
  const renamed = after(KNOWN, rename(teo, ' Tèo '));

  it('takes the records along, and leaves none to the next bearer of the old name', () => {
    expect(standing(renamed, 'Tèo')).toEqual({ ...standing(KNOWN, 'Teo'), name: 'Tèo' });
    expect(standings(add(renamed, 'Teo'))).toEqual(standings(renamed));
  });

  it.each([
    ['TI', 'There is a player named Ti'],
    ['lan', 'A guest named Lan'],
    ['master npc', 'The computer plays as'],
    [' ', 'cannot be empty'],
  ])('to “%s” is refused', (name, message) => {
    const guests = guestsAmong(standings(KNOWN), KNOWN);
    expect(changePlayer(KNOWN, rename(teo, name), guests).error.message).toContain(message);
  });

  it('outlasts an older version, and joins with a look that was chosen there', () => {
    const look = { figure: 'frog', color: 'pink' };
    const [, joined] = joinProfiles(after(KNOWN, { type: 'dress', id: teo.id, ...look }), renamed);
    expect([joined.name, lookOf(joined)]).toEqual(['Tèo', look]);
  });
});

describe('a merge', () => {
  const merged = after(KNOWN, MERGE);

  it('joins the records, but for matches between the two, until it is undone', () => {
    expect(names(merged)).toEqual(['Ti', 'Teo']);
    expect(standing(merged, 'Teo')).toMatchObject({ win: 2, loss: 1 });
    expect(standings(after(merged, restore(toe)))).toEqual(standings(KNOWN));
  });

  it('signs in the heir of whoever was signed in', () => {
    expect(names(after(KNOWN, { type: 'merge', id: ti.id, into: toe.id }))).toEqual(['Toe', 'Teo']);
  });

  it('leaves each their own puzzle record for when it is undone', () => {
    const own = withHint(blankRecord(toe, 'speed-1'));
    const [shared] = recordsOf([own], merged, teo);
    const records = withRecord([own], merged, withHint(shared));
    expect(recordsOf(records, merged, teo)).toMatchObject([{ hints: 2 }]);
    expect(recordsOf(records, after(merged, restore(toe)), toe)).toEqual([own]);
  });

  it('outlasts an older version, as its undoing does', () => {
    expect(names(joinProfiles(KNOWN, merged))).toEqual(['Ti', 'Teo']);
    expect(names(joinProfiles(merged, after(merged, restore(toe))))).toEqual(names(KNOWN));
  });

  it('made both ways on two PCs leaves one player, and can be undone', () => {
    const ring = joinProfiles(merged, after(KNOWN, { type: 'merge', id: teo.id, into: toe.id }));
    expect(names(ring)).toHaveLength(2);
    const gone = names(ring).includes('Teo') ? toe : teo;
    expect(names(after(ring, restore(gone)))).toEqual(names(KNOWN));
  });
});

describe('a deletion', () => {
  const deleted = after(KNOWN, DELETE);
  const others = standings(KNOWN).filter(({ name }) => name !== 'Teo');

  it('changes no other record, also once the name has a new bearer', () => {
    expect(standings(deleted)).toEqual(others);
    expect(standings(add(deleted, 'Teo'))).toEqual(others);
  });

  it('hides only the matches that nobody else played', () => {
    expect(LOG.filter(listedTest(deleted))).toEqual(LOG.slice(0, -1));
  });

  it('can be undone, and the new bearer then keeps the name', () => {
    expect(standings(after(deleted, restore(teo)))).toEqual(standings(KNOWN));
    expect(names(after(add(deleted, 'Teo'), restore(teo)))).toEqual([
      'Ti',
      'Teo (2)',
      'Toe',
      'Teo',
    ]);
  });

  it('is refused for the only player, and for one who is gone', () => {
    expect(changePlayer([teo], DELETE).error.code).toBe('player-last');
    expect(changePlayer(deleted, DELETE).error.code).toBe('player-changed');
  });
});

it('offers no series against a deleted player, or against oneself', () => {
  const players = { a: signatureOf(toe), b: signatureOf(teo) };
  const all = [{ players, winners: ['a'], bestOf: 3, abandoned: false, playedAt: 0 }];
  expect(seriesToContinue(all, KNOWN, toe)).toBeDefined();
  expect(seriesToContinue(all, after(KNOWN, DELETE), toe)).toBeUndefined();
  expect(seriesToContinue(all, after(KNOWN, MERGE), teo)).toBeUndefined();
});

it('gives each record one owner, and each owner a name of their own, after any join', () => {
  const law = fc.property(anyProfiles, anyProfiles, (one, other) => {
    const known = joinProfiles(one, other);
    const owners = [...activePlayers(known), ...deletedPlayers(known)];
    expect(new Set(owners.map(({ name }) => nameKey(name))).size).toBe(owners.length);
    for (const player of known) {
      const owner = playerOf(known, signatureOf(player));
      expect(owners).toContainEqual(expect.objectContaining(owner));
      expect(playerOf(joinProfiles(other, one), signatureOf(player))).toEqual(owner);
    }
  });
  fc.assert(law, seeded(150));
});
