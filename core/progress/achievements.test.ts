import { expect, it } from 'vitest';
import { replayDuel, type DuelRecord } from '../games/duel/record.ts';
import type { Kind } from '../games/duel/rules.ts';
import { DEFAULT_DUEL_SETTINGS } from '../games/duel/settings.ts';
import { range } from '../shared/lists.ts';
import { solvePar } from '../games/survival/analysis/par.ts';
import type { Run } from '../games/survival/run.ts';
import { storyOf } from '../games/survival/story.ts';
import { CHARACTERS } from '../games/survival/tables.ts';
import { FULL_RECORD, listedMatches } from '../testing/log-samples.ts';
import { exampleRun, followPar, neverFlee, playedOut } from '../testing/survival.ts';
import { achievementsOf, type AchievementName } from './achievements.ts';
import type { Games } from './deeds.ts';

function progress(games: Partial<Games>, player = 'ti'): Record<string, number> {
  const all = achievementsOf({ matches: [], duels: [], runs: [], ...games }, player);
  return Object.fromEntries(all.map(({ name, progress: count }) => [name, count]));
}

/** The first of the games, made from seeds 0, 1, 2 and so on, that passes a test. */
function firstSeeded<Game>(make: (seed: string) => Game, test: (game: Game) => boolean): Game {
  for (const seed of range(2000)) {
    const game = make(`SEED${seed}`);
    if (test(game)) return game;
  }
  throw new Error('No seed gives such a game.');
}

function duel(seed: string, first: Kind, ...others: Kind[]): DuelRecord {
  const entrant = (kind: Kind) => ({ name: kind, kind });
  const [time, settings] = [FULL_RECORD.time, DEFAULT_DUEL_SETTINGS];
  return {
    time,
    player: 'Ti',
    seed,
    settings,
    first: entrant(first),
    opponents: others.map(entrant),
  };
}

const MATCHES = listedMatches([
  '<1/0/0/1/1/2021><Ti><A, B, C><NPC><D, E, F><Ti win;environment=Fire;left=1|1|1|0|0|0>',
  '<2/0/0/1/1/2021><Master NPC><D, E, F><Ti><a, B, G><Ti win;environment=Wood;draft=x>',
  '<3/0/0/1/1/2021><Ti><H, I, J><Teo><D, E, F><Draw;environment=Water;draft=x>',
  '<4/0/0/1/1/2021><Ti><A, B, C><Master NPC><D, E, F><Ti win;environment=Fire>',
  '<5/0/0/1/1/2021><Ti><H, I, J><Rival NPC><D, E, F><Rival NPC win;left=0|0|0|1|1|1>',
]);

it('starts every achievement at nothing', () => {
  expect(Object.values(progress({}))).toEqual(range(21).map(() => 0));
});

it.each<[AchievementName, number]>([
  ['First Blood', 1],
  ['Conqueror', 3],
  ['Unstoppable', 2],
  ['Flawless', 1],
  ['Five Skies', 2],
  ['Talent Scout', 4],
  ['Strategist', 1],
  ['Bragging Rights', 0],
  ['Giant Slayer', 1],
  ['Rising Star', 44],
])('counts %s as %i', (name, count) => {
  expect(progress({ matches: MATCHES })[name]).toBe(count);
});

it('counts a win over a person', () => {
  expect(progress({ matches: MATCHES }, 'Rival NPC')['Bragging Rights']).toBe(1);
});

it('counts a player’s own fights, and a wizard once with or without a wand', () => {
  const duels = [
    duel('1', 'wizard', 'wizard', 'wizard'),
    duel('2', 'wizard+wand', 'wizard+wand'),
    duel('3', 'elf', 'elf'),
    { ...duel('4', 'demon', 'demon'), player: 'Teo' },
  ];
  expect(progress({ duels })).toMatchObject({ 'The Gauntlet': 1, Ringmaster: 4, Menagerie: 2 });
});

it.each<[AchievementName, number, Kind, Kind[]]>([
  ['Against the Odds', 1, 'dwarf', ['elf']],
  ['Last One Standing', 3, 'wizard+wand', ['dwarf', 'dwarf', 'dwarf']],
])('gives %s only at the default settings', (name, goal, first, others) => {
  const sweep = (settings: DuelRecord['settings']): DuelRecord =>
    firstSeeded(
      (seed) => ({ ...duel(seed, first, ...others), settings }),
      (game) => replayDuel(game).every(({ winner }) => winner === 'a'),
    );
  expect(progress({ duels: [sweep(DEFAULT_DUEL_SETTINGS)] })[name]).toBe(goal);
  expect(progress({ duels: [sweep({ ...DEFAULT_DUEL_SETTINGS, rolled: true })] })[name]).toBe(0);
});

it('counts won runs, and a swift one only if it is ranked', () => {
  const strategy = followPar(solvePar(CHARACTERS.paladin));
  const swift = firstSeeded(
    (seed) => playedOut(exampleRun({ character: 'paladin', seed }), strategy),
    (run) => storyOf(run).days <= 5,
  );
  const as = (origin: Run['origin']) => progress({ runs: [{ ...swift, origin }] });
  expect(as('fresh')).toMatchObject({ Homecoming: 1, 'Three Paths': 1, 'Swift Return': 1 });
  expect(as('daily')).toMatchObject({ 'Daily Bread': 1 });
  expect(as('daily-retry')).toMatchObject({ Homecoming: 1, 'Swift Return': 0, 'Daily Bread': 0 });
});

it('counts the kills and finds of a run that was lost', () => {
  const lost = firstSeeded(
    (seed) => playedOut(exampleRun({ seed }), neverFlee('mine')),
    (run) => storyOf(run).found.length > 0,
  );
  const kills = storyOf(lost).kills.Snake;
  expect(progress({ runs: [lost] })).toMatchObject({
    Homecoming: 0,
    Prospector: 1,
    'Monster Hunter': kills,
  });
});
