import { describe, expect, test } from 'vitest';
import { earnedSince, type AchievementsByGame } from './achievements.ts';
import { levelAfterDice, stepAfterMatch, stepAfterRun, type PlayedMatch } from './next-step.ts';

const FIRST_MATCH: PlayedMatch = {
  level: 'random',
  outcome: 'win',
  drafted: false,
  withFiveHouses: false,
  canDraft: true,
};

function begun(game: string, progress = 1): AchievementsByGame {
  return { [game]: [{ id: 'some', goal: 2, progress }] };
}

function step(match: Partial<PlayedMatch>, wins: object, loss = 0, achievements = {}): string {
  const npcWins = { random: 0, veteran: 0, master: 0, rival: 0, ...wins };
  return stepAfterMatch({ ...FIRST_MATCH, ...match }, { npcWins, loss, draw: 0 }, achievements);
}

describe('after a match', () => {
  test('a player who takes each step meets the Veteran, Five Houses, the Master and the Rival', () => {
    const withFiveHouses = true;
    expect([
      step({}, { random: 1 }),
      step({ level: 'veteran' }, { random: 1, veteran: 1 }),
      step({ level: 'master', withFiveHouses }, { veteran: 2, master: 1 }),
      step({ level: 'rival', withFiveHouses }, { master: 1, rival: 1 }),
    ]).toEqual(['veteran', 'five-houses', 'rival', 'draft']);
    expect(step({ level: 'veteran', withFiveHouses }, { veteran: 1 })).toBe('master');
  });

  test('a step that is declined gives way to the next', () => {
    expect([1, 2, 3, 4, 5, 6].map((random) => step({}, { random }))).toEqual([
      'veteran',
      'five-houses',
      'campaign',
      'draft',
      'puzzles',
      'veteran',
    ]);
  });

  test('a setback never leads to a harder opponent', () => {
    expect([1, 2, 3].map((loss) => step({ outcome: 'loss' }, {}, loss))).toEqual([
      'puzzles',
      'five-houses',
      'campaign',
    ]);
  });

  test('what has been tried, or cannot be played, is left out', () => {
    const match = { withFiveHouses: true, canDraft: false };
    const steps = [1, 2, 3].map((random) =>
      step(match, { random, rival: 1 }, 0, begun('campaign')),
    );
    expect(steps).toEqual(['puzzles', 'puzzles', 'puzzles']);
  });

  test('two players are sent to the Draft, and from there to the Cup', () => {
    expect(step({ level: undefined }, {})).toBe('draft');
    expect(step({ level: undefined, drafted: true }, {})).toBe('cup');
  });
});

test('a run leads to the game that builds on it, until that has been tried', () => {
  expect(stepAfterRun('survival', 'won', begun('winter', 0))).toBe('winter');
  expect(stepAfterRun('survival', 'won', begun('winter'))).toBeUndefined();
  expect(stepAfterRun('survival', 'dead', {})).toBeUndefined();
  expect(stepAfterRun('duel', null, {})).toBe('dice');
  expect(stepAfterRun('campaign', 'won', {})).toBeUndefined();
});

test('a streak in the Dice Duel leads to the next level, while there is one', () => {
  expect(levelAfterDice('random', 1)).toBeUndefined();
  expect(levelAfterDice('random', 2)).toBe('greedy');
  expect(levelAfterDice('perfect', 9)).toBeUndefined();
});

test('an achievement is new only as it reaches its goal, and in its own game', () => {
  const [achievement] = begun('duel', 2)['duel'] ?? [];
  expect(earnedSince(begun('duel', 0), begun('duel', 1))).toEqual([]);
  expect(earnedSince(begun('duel', 2), begun('duel', 2))).toEqual([]);
  expect(earnedSince(begun('duel', 1), begun('duel', 2))).toEqual([{ game: 'duel', achievement }]);
  expect(earnedSince(begun('dice', 2), begun('duel', 2))).toHaveLength(1);
});
