import { expect, it } from 'vitest';
import { ok } from '../../shared/result.ts';
import { parseOpponentName, parsePlayerName } from './players.ts';

it.each(['Ti', 'Nguyễn', '勇者', 'NPC slayer'])('lets a player be called %s', (name) => {
  expect(parsePlayerName(` ${name} `)).toEqual(ok(name));
});

it.each([
  [' ', 'name-empty'],
  ['npc', 'name-npc'],
  ['Master NPC', 'name-npc'],
])('refuses the name %j as %s', (name, code) => {
  expect(parsePlayerName(name)).toMatchObject({ ok: false, error: { code } });
});

it('lets nobody play against themselves', () => {
  expect(parseOpponentName('TI', 'Ti')).toMatchObject({ error: { code: 'name-taken' } });
  expect(parseOpponentName('Teo', 'Ti')).toEqual(ok('Teo'));
});
