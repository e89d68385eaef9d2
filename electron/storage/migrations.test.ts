import * as fs from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DUEL } from '../../core/games/duel/run.ts';
import { SURVIVAL } from '../../core/games/survival/run.ts';
import { newPlayerId } from '../../core/players/identity.ts';
import { markSeen } from '../../core/players/profiles.ts';
import { DEFAULT_SETTINGS } from '../../core/players/settings.ts';
import { messagesOf } from '../testing/messages.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { openHeroFigures } from './hero-figures.ts';
import { JsonFile } from './json-file.ts';
import { LastGoodList } from './last-good-list.ts';
import { openProfiles, openSettings } from './player-files.ts';
import { openPuzzleFile, PuzzleRecords } from './puzzle-records.ts';
import { readRosterCopy } from './roster-copies.ts';
import { RunStore } from './run-store.ts';
import { openWindowPlaces } from './window-places.ts';

const RELEASED = join(import.meta.dirname, '..', '..', 'e2e', 'released-data', '1');
const TI = { id: newPlayerId('Ti'), name: 'Ti' };

function prepare(files = {}) {
  const folder = new DataFolder(temporaryFolder());
  const write = (name, data, version = 1) =>
    fs.writeFileSync(folder.pathOf(name), JSON.stringify({ version, data }));
  for (const [name, data] of Object.entries(files)) write(name, data);
  const text = (name) => fs.readFileSync(folder.pathOf(name), 'utf8');
  return { folder, write, text, stored: (name) => JSON.parse(text(name)) };
}

const runs = (folder, game) => new RunStore(folder, game, () => openProfiles(folder).read());

describe('each kind of file of the first release', () => {
  function released() {
    const prepared = prepare();
    fs.cpSync(RELEASED, prepared.folder.path, { recursive: true });
    return prepared;
  }

  test.each([
    ['profiles.json', (folder) => openProfiles(folder).read(), [TI, { name: 'Hỏa' }]],
    ['settings.json', (folder) => openSettings(folder).read(), { muted: true, playbackSpeed: 4 }],
    ['windows.json', (folder) => openWindowPlaces(folder).read(), { game: { width: 1200 } }],
    ['figures.json', (folder) => openHeroFigures(folder).read(), [['Rồng Lửa', 'scorpion']]],
    ['last-good-heroes.json', (folder) => new LastGoodList(folder).otherThan(null), { heroes: 11 }],
    ['a roster', (folder) => readRosterCopy(folder, '1d21cc9c0f6cab02')[10], { name: 'Rồng Lửa' }],
    [
      'puzzles.json',
      (folder) => new PuzzleRecords(openPuzzleFile(folder), openProfiles(folder)).of(TI),
      [{ playerId: TI.id, puzzle: 'speed-1', misses: 1 }],
    ],
    [
      'survival.json',
      (folder) => runs(folder, SURVIVAL).inPlay(TI),
      [{ run: { rules: 1, variant: 'classic', setup: { name: 'Rowan' } } }],
    ],
    [
      'a run in games.jsonl',
      (folder) => runs(folder, SURVIVAL).history(),
      [{ run: { rules: 1, variant: 'classic', setup: { name: 'Kenji' } } }],
    ],
    [
      'a Duel in games.jsonl',
      (folder) => runs(folder, DUEL).own(TI),
      [{ run: { variant: 'classic', actions: [{ name: 'Azazel' }, { name: 'Lilith' }] } }],
    ],
  ])('%s is read in today’s shape, and not rewritten', (_, read, expected) => {
    const { folder, text } = released();
    expect(read(folder)).toMatchObject(expected);
    expect(folder.notices).toEqual([]);
    for (const name of fs.readdirSync(RELEASED).filter((one) => one.includes('.'))) {
      expect(text(name)).toBe(fs.readFileSync(join(RELEASED, name), 'utf8'));
    }
  });

  test('is copied once before its first migration', () => {
    const { folder, text, stored, write } = released();
    const original = text('profiles.json');
    openProfiles(folder).update((profiles) => markSeen(profiles, 'campaign'));
    expect(stored('profiles.json').version).toBe(2);
    write('profiles.json', []);
    openProfiles(folder).read();
    expect(text('copies/profiles.version-1.json')).toBe(original);
  });
});

test.each([
  [1, 5, [10]],
  [2, [5], [10]],
  [3, [5], [5]],
])('a file of version %i passes through the rest of the chain', (version, data, expected) => {
  const { folder, write } = prepare();
  write('save.json', data, version);
  const migrations = [(number) => [number], (numbers) => numbers.map((number) => 2 * number)];
  const format = {
    name: 'save.json',
    migrations,
    limit: 99,
    schema: v.array(v.number()),
    empty: [],
  };
  expect(new JsonFile(folder, format).read()).toEqual(expected);
});

describe('a shape that this version does not expect', () => {
  test('a setting that is missing has its default, and an unknown one is kept', () => {
    const { folder, stored } = prepare({ 'settings.json': { muted: true, contrast: 'high' } });
    openSettings(folder).update((settings) => ({ ...settings, playbackSpeed: 2 }));
    const changed = { muted: true, contrast: 'high', playbackSpeed: 2 };
    expect(stored('settings.json').data).toEqual({ ...DEFAULT_SETTINGS, ...changed });
    expect(folder.notices).toEqual([]);
  });

  test('a further name in `seen`, and an unknown key in a profile or a puzzle, are kept', () => {
    const record = { player: 'Ti', puzzle: 'speed-1', misses: 1, hints: 0, solved: null, time: 9 };
    const { folder, stored } = prepare({
      'profiles.json': [{ name: 'Ti', seen: ['chess'], color: 'red' }],
      'puzzles.json': [record],
    });
    const profiles = openProfiles(folder);
    profiles.update((known) => markSeen(known, 'duel'));
    new PuzzleRecords(openPuzzleFile(folder), profiles).countHint(TI, 'speed-1');
    expect(stored('profiles.json').data).toMatchObject([{ seen: ['chess', 'duel'], color: 'red' }]);
    expect(stored('puzzles.json').data).toMatchObject([{ ...record, hints: 1 }]);
    expect(folder.notices).toEqual([]);
  });

  test('a name that an editor has spaced or decomposed is the same player', () => {
    const { folder } = prepare({ 'profiles.json': [{ name: ' Te\u0300o', seen: [] }] });
    expect(openProfiles(folder).read()).toMatchObject([{ id: newPlayerId('Tèo'), name: 'Tèo' }]);
  });

  test('a key that a save would drop is kept in a copy, with a notice', () => {
    const { folder, text } = prepare({ 'windows.json': { rules: { x: 1 } } });
    const before = text('windows.json');
    openWindowPlaces(folder).update((places) => places);
    expect(text('windows.replaced-1.json')).toBe(before);
    expect(messagesOf(folder.notices)).toEqual([
      expect.stringContaining('windows.replaced-1.json'),
    ]);
  });

  test.each([
    ['profiles.json', openProfiles, [{ name: 7 }, { name: 'Ti', seen: [] }], [TI]],
    ['settings.json', openSettings, { muted: true, motion: 7 }, { muted: true, motion: 'system' }],
  ])('an entry of %s that cannot be read costs no other', (name, open, data, expected) => {
    const { folder, stored } = prepare({ [name]: data });
    expect(open(folder).read()).toMatchObject(expected);
    expect(stored(name.replace('.', '.damaged-1.')).data).toEqual(data);
    expect(messagesOf(folder.notices)).toEqual([expect.stringContaining('1 entry that cannot')]);
    const later = new DataFolder(folder.path);
    expect([open(later).read(), later.notices]).toMatchObject([expected, []]);
  });
});
