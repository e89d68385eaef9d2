import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bundledHeroes } from '../../../roster/bundled.ts';
import { range } from '../../../shared/lists.ts';
import { dayBefore } from '../../../shared/time.ts';
import { TEACHES } from '../../../testing/puzzles.ts';
import type { Hero } from '../../../battle/hero.ts';
import { teamsOf } from '../../../battle/team.ts';
import { solves } from './attempt.ts';
import { dailyPuzzle, findPuzzle, ladderPuzzle } from './catalog.ts';
import { dailyRecipe } from './daily.ts';
import { difficultyOf, teamsIn, TIERS } from './endless.ts';
import { hintsFor } from './hints.ts';
import { LADDER, TOPICS } from './ladder.ts';
import { generatePuzzle, rankOf, rarityOf, type Puzzle } from './puzzle.ts';

const rosters = {
  stock: bundledHeroes(readFileSync('resources/ListHero.txt', 'utf8')),
  fiveHouses: bundledHeroes(readFileSync('resources/FiveHouses.txt', 'utf8')),
};
const rungs = LADDER.map((rung) => ({ ...rung, puzzle: ladderPuzzle(rosters, rung) }));

const names = (heroes: readonly Hero[]) => heroes.map(({ name }) => name).join(', ');

function describePuzzle(id: string): string {
  const { enemy, pool, solutions } = findPuzzle(rosters, id);
  const answers = solutions.map((team) => `  solution ${names(team)}\n`).join('');
  return `${id}\n  enemy    ${names(enemy)}\n  pool     ${names(pool)}\n${answers}`;
}

function expectProved(puzzle: Puzzle): void {
  expect(puzzle.solutions.length).toBeGreaterThan(0);
  expect(teamsOf(puzzle.pool).filter((team) => solves(puzzle, team))).toEqual(puzzle.solutions);
}

// Stored progress and "the same for everyone" rest on this file. A failure is never mended there.
it('deals the ladder and the daily puzzles as it always has', () => {
  const days = ['2021-06-14', '2026-12-25', '2027-01-03', '2028-02-29', '2040-07-04'];
  const ids = [...LADDER.map(({ id }) => id), ...days.map((day) => `daily-${day}`)];
  expect(ids.map(describePuzzle).join('')).toBe(
    readFileSync(new URL('pinned-puzzles.txt', import.meta.url), 'utf8'),
  );
});

describe('the ladder', () => {
  it('has 30 different puzzles, from easy to fiendish', () => {
    expect(new Set(rungs.map(({ puzzle }) => names(puzzle.enemy))).size).toBe(30);
    expect([rungs[0], rungs[29]].map(({ puzzle }) => rankOf(puzzle))).toEqual(['Easy', 'Fiendish']);
  });

  it.each(TOPICS)('gets harder within %s', (topic) => {
    const [first, second, third] = rungs
      .filter((rung) => rung.topic === topic)
      .map(({ puzzle }) => rarityOf(puzzle));
    expect(second).toBeGreaterThan(first);
    expect(third).toBeGreaterThan(second);
  });

  describe.each(rungs)('$id', ({ topic, puzzle }) => {
    it('lists just the teams that win with the real engine', () => expectProved(puzzle));

    it('turns on its chapter’s rule', () => expect(TEACHES[topic](puzzle)).toBe(true));

    it('needs nothing of the elements or the clock before their chapters', () => {
      const untaught = (['counter', 'feeding', 'quarrel', 'environment', 'clock'] as const).filter(
        (rule) => TOPICS.indexOf(rule) > TOPICS.indexOf(topic),
      );
      for (const team of puzzle.solutions) expect(solves(puzzle, team, untaught)).toBe(true);
    });
  });

  it('hints at where to look, then at two heroes', () => {
    expect(hintsFor(findPuzzle(rosters, 'sacrifice-2'))).toEqual([
      { kind: 'concede', hero: 'Gondar', enemy: 'Troll' },
      { kind: 'send', hero: 'Trasex', enemy: 'Gyrycopter' },
      { kind: 'send', hero: 'Luna', enemy: 'Lanaya' },
    ]);
  });
});

describe('the daily puzzle', () => {
  it('is proved, and new, on each day of four weeks', () => {
    const days = range(28).map((back) => dayBefore('2027-01-10', back));
    const puzzles = days.map((day) => dailyPuzzle(rosters, day));
    puzzles.forEach(expectProved);
    expect(new Set(puzzles.map(({ enemy }) => names(enemy))).size).toBe(days.length);
    puzzles.forEach(({ pool, solutions }, index) => {
      expect(pool).toHaveLength(dailyRecipe(days[index]).poolSize);
      expect(solutions.length).toBeLessThanOrEqual(dailyRecipe(days[index]).mostSolutions);
    });
  });

  it('has its smallest pool on Monday and its largest on Sunday', () => {
    expect(['2021-06-14', '2021-06-20'].map((day) => dailyRecipe(day).poolSize)).toEqual([4, 7]);
  });
});

describe('an endless puzzle', () => {
  const idOf = ({ poolSize, solutions }) => `endless-${poolSize}-${solutions}-0123456789ab`;

  it.each(TIERS)('has just $solutions solutions in a pool of $poolSize, as its id says', (tier) => {
    const puzzle = findPuzzle(rosters, idOf(tier));
    expectProved(puzzle);
    expect(puzzle.solutions).toHaveLength(tier.solutions);
    expect(teamsOf(puzzle.pool)).toHaveLength(teamsIn(tier));
  });

  // A puzzle in play, and every stored rating, rest on these.
  it('is dealt and rated as it always has been', () => {
    const described = TIERS.map((tier) => `${difficultyOf(tier)} ${describePuzzle(idOf(tier))}`);
    expect(described.join('')).toBe(
      readFileSync(new URL('pinned-endless.txt', import.meta.url), 'utf8'),
    );
  });
});

it.each([
  'speed-4',
  'endless-9-1-a',
  'endless-4-3',
  'daily-2027-02-30',
  'daily-',
  'weekly2027-01-01',
  '__proto__',
])('has no puzzle named %s', (id) => expect(findPuzzle(rosters, id)).toBeUndefined());

it('says so when a roster cannot give a puzzle', () => {
  const recipe = { seed: 'x', poolSize: 3, mostSolutions: 1 };
  expect(() => generatePuzzle(rosters.stock.slice(0, 5), recipe)).toThrow('give no puzzle');
});
