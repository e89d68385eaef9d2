import { expect, test } from 'vitest';
import { signatureOf } from '../../players/identity.ts';
import { ok } from '../../shared/result.ts';
import { seatPlayers } from './seats.ts';

const ana = { id: 'aaaaaaaaaaaa', name: 'Ana', claims: ['ana'] };
const bo = { id: 'bbbbbbbbbbbb', name: 'Bo', claims: ['bo'] };
const playerIds = { a: ana.id, b: bo.id };
const seats = { a: signatureOf(ana), b: signatureOf(bo) };

test('people are logged under their present names, and found by name without an id', () => {
  expect(seatPlayers({ ...seats, b: { player: 'Bo' } }, [{ ...ana, name: 'Anna' }, bo])).toEqual(
    ok({ players: { a: 'Anna', b: 'Bo' }, playerIds }),
  );
});

test('two who were merged after they were seated can still play, but nobody plays themselves', () => {
  const known = [ana, { ...bo, fate: { revision: 1, into: ana.id } }];
  expect(seatPlayers(seats, known)).toEqual(ok({ players: { a: 'Ana', b: 'Bo' }, playerIds }));
  expect(seatPlayers({ a: seats.a, b: { player: 'Ana' } }, known).ok).toBe(false);
});

test('one NPC is marked, and two are told by their names', () => {
  expect(seatPlayers({ ...seats, b: { level: 'master' } }, [ana])).toMatchObject(
    ok({ npc: { side: 'b', level: 'master' } }),
  );
  expect(seatPlayers({ a: { level: 'random' }, b: { level: 'master' } }, [])).toEqual(
    ok({ players: { a: 'NPC', b: 'Master NPC' }, playerIds: {} }),
  );
});
