import { expect, it } from 'vitest';
import { ratingAfter, ratingSteps } from '../../core/games/arena/puzzles/rating.ts';
import { newPlayerId } from '../../core/players/identity.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { openProfiles } from './player-files.ts';
import { openPuzzleFile, PuzzleRecords } from './puzzle-records.ts';

const openPuzzleRecords = (folder) =>
  new PuzzleRecords(openPuzzleFile(folder), openProfiles(folder));
const player = (name) => ({ id: newPlayerId(name), name });

const PUZZLE = 'sacrifice-2';
const RIGHT = ['Trasex', 'Luna', 'Gondar'] as const;
const WRONG = ['Gondar', 'Luna', 'Trasex'] as const;

it('keeps misses, hints and the first solution, each for its own player', () => {
  const folder = new DataFolder(temporaryFolder());
  const records = openPuzzleRecords(folder);
  records.attempt(player('__proto__'), PUZZLE, WRONG, '2027-01-01');
  records.countHint(player('__proto__'), PUZZLE, '2027-01-01');
  records.attempt(player('Ti'), PUZZLE, WRONG, '2027-01-01');
  records.attempt(player('TI'), PUZZLE, WRONG, '2027-01-01');
  records.attempt(player('__proto__'), PUZZLE, RIGHT, '2027-01-02');
  records.attempt(player('__proto__'), PUZZLE, WRONG, '2027-01-03');
  records.attempt(player('__proto__'), PUZZLE, RIGHT, '2027-01-03');

  const reopened = openPuzzleRecords(folder);
  const solved = { day: '2027-01-02', team: RIGHT };
  expect(reopened.of(player('__proto__'))).toEqual([
    {
      player: '__proto__',
      playerId: newPlayerId('__proto__'),
      puzzle: PUZZLE,
      misses: 1,
      missedTeams: [WRONG],
      hints: 1,
      solved,
    },
  ]);
  expect(reopened.of(player('Ti'))).toMatchObject([{ misses: 1, hints: 0, solved: null }]);
  expect(reopened.of(player('constructor'))).toEqual([]);
});

it.each([
  ['speed-9', RIGHT, 'No puzzle is named “speed-9”.'],
  ['endless-3-3-a', RIGHT, 'No puzzle is named “endless-3-3-a”.'],
  ['daily-2027-01-02', RIGHT, 'This puzzle opens on its own day.'],
  [PUZZLE, ['Troll', 'Luna', 'Gondar'], 'No hero is named “Troll”.'],
  [PUZZLE, ['Luna', 'Luna', 'Gondar'], '“Luna” can be in a team only once.'],
] as const)('refuses %s with %j, and stores nothing', (id, team, message) => {
  const records = openPuzzleRecords(new DataFolder(temporaryFolder()));
  expect(records.attempt(player('Ti'), id, team, '2027-01-01').error?.message).toBe(message);
  expect(records.of(player('Ti'))).toEqual([]);
});

it.each([
  ['2026-12-21', '2026-12-21', undefined],
  ['2026-12-21', '2026-12-22', undefined],
  ['2026-12-21', '2026-12-20', undefined],
  ['2026-12-22', '2026-12-22', true],
])('the puzzle of 2026-12-21, opened on %s and solved on %s, is late: %s', (opened, day, late) => {
  const records = openPuzzleRecords(new DataFolder(temporaryFolder()));
  const team = ['Ember Fox', 'Cinder Wyrm', 'Dune Stinger'] as const;
  records.open('daily-2026-12-21', opened);
  const { value } = records.attempt(player('Ti'), 'daily-2026-12-21', team, day);
  expect([value.solved, value.late]).toEqual([{ day, team }, late]);
});

it('deals the same endless puzzle after a quit, with its slips, until it is over', () => {
  const folder = new DataFolder(temporaryFolder());
  const [ti, day] = [player('Ti'), '2027-01-01'];
  const { puzzle } = openPuzzleRecords(folder).deal(ti, 'a');
  expect(openPuzzleRecords(folder).deal(ti, 'b').puzzle).toBe(puzzle);
  openPuzzleRecords(folder).countHint(ti, puzzle, day);

  const records = openPuzzleRecords(folder);
  const rating = () => ratingAfter(ratingSteps(records.of(ti)));
  const afterHint = rating();
  expect(afterHint).toBeLessThan(1200);
  expect(records.deal(ti, 'c')).toMatchObject({ puzzle, hints: 1, turn: 1 });
  records.giveUp(ti, puzzle, day);
  expect(rating()).toBeLessThan(afterHint);
  expect(records.deal(ti, 'd')).toMatchObject({ puzzle: expect.stringMatching(/-d$/), turn: 2 });
  expect(records.deal(player('Teo'), 'e').turn).toBe(1);
});
