import { expect, test } from 'vitest';
import { markSeen, PROFILE_MIGRATIONS, signIn } from './profiles.ts';

const profiles = PROFILE_MIGRATIONS[0]([
  { name: 'Ti', seen: [] },
  { name: 'Tèo', seen: ['duel'] },
]);

test('a known name, in any case, returns to its profile', () => {
  expect(signIn(profiles, ' TÈO ').value).toEqual([profiles[1], profiles[0]]);
});

test.each(['勇者', '__proto__', '../x'])('%s gets a new profile', (name) => {
  expect(signIn(profiles, name).value).toMatchObject([{ name, seen: [] }, ...profiles]);
});

test.each([
  ['', 'name-empty'],
  ['\u200B', 'name-empty'],
  [' \u2060\u3164\uFE0F', 'name-empty'],
  ['npc', 'name-npc'],
  ['Master NPC', 'name-npc'],
])('%j is refused', (name, code) => {
  expect(signIn(profiles, name)).toMatchObject({ error: { code } });
});

test('an introduction is seen by the signed-in player alone', () => {
  expect(markSeen(markSeen(profiles, 'arena'), 'arena')).toEqual([
    { ...profiles[0], seen: ['arena'] },
    profiles[1],
  ]);
});
