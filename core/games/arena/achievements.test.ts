import { expect, it } from 'vitest';
import { range } from '../../shared/lists.ts';
import { totalsOf } from '../../testing/log-samples.ts';
import { arenaAchievements } from './achievements.ts';

function progress(totals, player = 'ti') {
  return Object.fromEntries(
    arenaAchievements(totals.careerOf(player)).map((one) => [one.id, one.progress]),
  );
}

const MATCHES = totalsOf([
  '<1/0/0/1/1/2021><Ti><A, B, C><NPC><D, E, F><Ti win;environment=Fire;left=1|1|1|0|0|0>',
  '<2/0/0/1/1/2021><Master NPC><D, E, F><Ti><a, B, G><Ti win;environment=Wood;draft=x>',
  '<3/0/0/1/1/2021><Ti><H, I, J><Teo><D, E, F><Draw;environment=Water;draft=x>',
  '<4/0/0/1/1/2021><Ti><A, B, C><Master NPC><D, E, F><Ti win;environment=Fire>',
  '<5/0/0/1/1/2021><Ti><H, I, J><Rival NPC><D, E, F><Rival NPC win;left=0|0|0|1|1|1>',
]);

it('starts every achievement at nothing', () => {
  expect(Object.values(progress(totalsOf([])))).toEqual(range(10).map(() => 0));
});

it.each([
  ['first-blood', 1],
  ['conqueror', 3],
  ['unstoppable', 2],
  ['flawless', 1],
  ['five-skies', 2],
  ['talent-scout', 4],
  ['strategist', 1],
  ['bragging-rights', 0],
  ['giant-slayer', 1],
  ['rising-star', 63],
])('counts %s as %i', (name, count) => {
  expect(progress(MATCHES)[name]).toBe(count);
});

it('counts a win over a person', () => {
  expect(progress(MATCHES, 'Rival NPC')['bragging-rights']).toBe(1);
});

it('keeps a Rising Star that was earned while the NPC’s rating still moved', () => {
  const wins = (keys) =>
    totalsOf(range(35).map(() => `<1/0/0/1/1/2021><Ti><A, B, C><NPC><D, E, F><Ti win${keys}>`));
  expect(progress(wins(''))['rising-star']).toBe(200);
  expect(progress(wins(';ids=ab27c94f899b|'))['rising-star']).toBeLessThan(200);
});
