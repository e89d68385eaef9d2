import { expect, it } from 'vitest';
import { ok } from '../shared/result.ts';
import { parsePlayerName } from './players.ts';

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
