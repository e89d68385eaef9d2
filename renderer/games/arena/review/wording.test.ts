import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { teamByNames } from '../../../../core/battle/team.ts';
import { gradeScore } from '../../../../core/games/arena/coach/grades.ts';
import { weighLuck, withTeam } from '../../../../core/games/arena/coach/luck.ts';
import { smallestChange } from '../../../../core/games/arena/coach/smallest-change.ts';
import { bundledHeroes } from '../../../../core/roster/bundled.ts';
import { stockTeam } from '../../../../core/testing/arena.ts';
import { describeChange, explainLoss, luckVerdict, tally } from './wording.ts';

it.each([
  ['Luna', 'Ursa', 'Troll', 'Change the order to Luna, Ursa, Troll.'],
  ['Ursa', 'Luna', 'Troll', 'Change the order to Ursa, Luna, Troll.'],
  ['Sniper', 'Troll', 'Luna', 'Play Sniper, Troll, Luna, in this order.'],
  ['Lanaya', 'Sniper', 'Gondar', 'Play Lanaya, Sniper, Gondar, in this order.'],
])('names the whole order, from Troll, Ursa, Luna to %s, %s, %s', (first, second, third, text) => {
  const from = stockTeam('Troll', 'Ursa', 'Luna');
  expect(describeChange(from, stockTeam(first, second, third))).toBe(text);
});

it.each([
  [[0, 0, 0, 0, 0], 0, 0, 'No luck in it: a draw in every environment.', '5 draws'],
  [
    [1, 1, 1, 1, -1],
    1,
    0.6,
    'Little luck in it: a win in 4 of 5 environments.',
    '4 wins and 1 loss',
  ],
  [[1, 1, 1, 1, -1], -1, 0.6, 'Unlucky: a loss in 1 of 5 environments.', '4 wins and 1 loss'],
  [
    [1, 0, -1, -1, -1],
    0,
    -0.4,
    'Lucky: a draw in 1 of 5 environments.',
    '1 win, 1 draw, and 3 losses',
  ],
] as const)('judges %j, where %d was drawn', (results, result, score, verdict, counts) => {
  const luck = { results, result, score, luck: result - score };
  expect([luckVerdict(luck), tally(luck)]).toEqual([verdict, counts]);
});

it.each([
  [0, true, 'It scores 0 against a strong opponent, and no choice scores more.'],
  [0.4, false, 'It scores +0.4 against a strong opponent, and Review found nothing better.'],
  [
    -0.4,
    true,
    'It scores −0.4 against a strong opponent. The best choice scores 0, which is 0.4 more.',
  ],
])('explains a score of %d, and claims no more than was searched', (score, exact, text) => {
  expect(explainLoss({ ...gradeScore(score, 0), exact })).toBe(text);
});

it('gives advice that does better when it is followed to the letter', () => {
  const heroes = bundledHeroes(readFileSync('resources/FiveHouses.txt', 'utf8'));
  const team = (names: string) => teamByNames(names.split(', '), heroes).value;
  const teams = {
    a: team('Jade Mantis, Quicksilver, Slagback'),
    b: team('Black Tortoise, Silver Wolf, Granite Warden'),
  };
  const setup = { teams, environment: 'Wood', limit: 1000 } as const;
  const advice = describeChange(teams.a, smallestChange(setup, 'a', []).alternative.team);
  const followed = team(/^Change the order to (.*)\.$/.exec(advice)[1]);
  expect(followed[0].name).toBe('Quicksilver');
  expect(weighLuck(withTeam(setup, 'a', followed), 'a').score).toBeGreaterThan(
    weighLuck(setup, 'a').score,
  );
});
