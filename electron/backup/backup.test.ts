import { unzipSync, zipSync } from 'fflate';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ratingAfter, ratingSteps } from '../../core/games/arena/puzzles/rating.ts';
import { RUN_GAMES } from '../../core/games/index.ts';
import { FULL_RECORD, sampleLog } from '../../core/testing/log-samples.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { seedHeroList } from '../storage/hero-list.ts';
import { MatchLog } from '../storage/match-log.ts';
import { command, filesOf } from '../testing/backups.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { gatherFiles } from './gather.ts';
import { planRestoreOf } from './restore.ts';
import { openStores } from './stores.ts';

const SAMPLES = join(import.meta.dirname, '..', '..', 'e2e', 'released-data');
const sample = (name) => filesOf(join(SAMPLES, name));
const saved = (data, version = 1) => Buffer.from(JSON.stringify({ version, data }));
const text = (path, name) => readFileSync(join(path, name), 'utf8');

function folderOf(name) {
  const path = temporaryFolder();
  cpSync(join(SAMPLES, name), path, { recursive: true });
  return path;
}

function fileOf(bytes) {
  const file = join(temporaryFolder(), 'backup.zip');
  writeFileSync(file, bytes);
  return file;
}

async function restore(path, files, ...options) {
  const { status, out, err } = await command(
    path,
    'restore',
    fileOf(zipSync(files)),
    '--json',
    ...options,
  );
  expect(status, err).toBe(0);
  return JSON.parse(out);
}

const total = ({ added }) => Object.values(added).reduce((sum, count) => sum + count);

/** All that the game shows of a folder. */
async function shown(path) {
  const { folder, runs, ...files } = openStores(new DataFolder(path));
  // As at any start: a backup of the stock list has nothing to add to it.
  seedHeroList(folder);
  const sorted = (data) => (Array.isArray(data) ? new Set(data) : data);
  return {
    heroes: text(path, 'ListHero.txt'),
    matches: (await new MatchLog(folder).read()).matches.map(({ id, piece, ...match }) => match),
    files: Object.values(files).map((file) => sorted(file.read())),
    runs: runs.map((store) => [store.history(), sorted(store.saves.read())]),
    lists: Object.entries(filesOf(path)).filter(([name]) =>
      /^(rosters|kept-lists|shelf)\//.test(name),
    ),
  };
}

describe.each(readdirSync(SAMPLES).filter((name) => !name.includes('.')))('sample %s', (name) => {
  test('moves to a new folder whole, and a second restore writes nothing', async () => {
    const [from, to] = [folderOf(name), temporaryFolder()];
    const file = join(temporaryFolder(), 'all.zip');
    expect((await command(from, 'backup', file)).out).toMatch(/^Saved \d+ files to .*all\.zip$/);
    expect((await command(to, 'restore', file)).out).toMatch(/^Added:\n {2}Players +\d/);
    expect(await shown(to)).toEqual(await shown(from));
    const before = filesOf(to);
    expect((await command(to, 'restore', file)).out).toMatch(/^Nothing to add/);
    expect(filesOf(to)).toEqual(before);
    expect((await command(from, 'restore', file)).out).toMatch(/^Nothing to add/);
  });

  test.each(['', 'data/', './', 'Hero Arena\\data\\'])(
    'is read, zipped by hand in “%s”',
    async (top) => {
      const to = temporaryFolder();
      const files = Object.entries(sample(name)).flatMap(([file, bytes]) => [
        [top + file, bytes],
        [`__MACOSX/${top}._${file}`, Buffer.from('resource fork')],
      ]);
      expect((await restore(to, Object.fromEntries(files))).ignored).toBe(0);
      expect(await shown(to)).toEqual(await shown(folderOf(name)));
    },
  );
});

test('two PCs that restore each other’s puzzles get one rating, and keep the rest', async () => {
  const solved = { day: '2027-01-02', team: ['A', 'B', 'C'] };
  const record = { player: 'Ti', turn: 1, misses: 0, hints: 0, solved: null };
  const late = {
    player: 'Ti',
    puzzle: 'daily-2027-01-01',
    misses: 0,
    hints: 0,
    solved,
    late: true,
  };
  const here = { 'puzzles.json': saved([{ ...record, puzzle: 'endless-4-3-a', solved }, late]) };
  const there = { 'puzzles.json': saved([{ ...record, puzzle: 'endless-4-3-b', gaveUp: true }]) };
  for (const backups of [
    [here, there],
    [there, here],
  ]) {
    const path = folderOf('1');
    for (const files of backups) await restore(path, { ...sample('1'), ...files });
    const records = openStores(new DataFolder(path)).puzzles.read();
    expect(ratingAfter(ratingSteps(records))).toBe(1200 + 32 - 35);
    expect(records).toEqual(
      expect.arrayContaining([late, ...JSON.parse(sample('1')['puzzles.json'].toString()).data]),
    );
  }
});

test('a used folder keeps all that it has, and gets the other list as a roster', async () => {
  const path = folderOf('2');
  const [mine, theirs] = [sample('2'), sample('1')];
  const preview = await restore(path, theirs, '--dry-run');
  expect(filesOf(path)['Log.txt']).toEqual(mine['Log.txt']);
  expect(preview).toMatchObject({
    restored: false,
    added: { players: 2, heroes: 0, rosters: 1, matches: 2, games: 3, figures: 0, settings: 0 },
    newPlayers: ['Ti', 'Hỏa'],
  });
  expect(await restore(path, theirs)).toEqual({ ...preview, restored: true });
  const after = filesOf(path);
  for (const name of ['ListHero.txt', 'figures.json', 'settings.json']) {
    expect(after[name]).toEqual(mine[name]);
  }
  expect(after['Log.txt']).toEqual(Buffer.concat([mine['Log.txt'], theirs['Log.txt']]));
  expect(after['shelf/From a backup.txt']).toEqual(theirs['ListHero.txt']);
  expect(text(path, 'shelf/From a backup.figures.json')).toContain('Rồng Lửa');
  expect(JSON.parse(text(path, 'profiles.json')).data[0].name).toBe('Sıla');
  expect(total(await restore(path, theirs))).toBe(0);
});

test('a language chosen on the first screen stays, and the other settings still come', async () => {
  const path = temporaryFolder();
  writeFileSync(join(path, 'settings.json'), saved({ language: 'tr' }));
  const backup = { ...sample('1'), 'settings.json': saved({ language: 'vi', muted: true }) };
  expect((await restore(path, backup)).added.settings).toBe(1);
  const { data } = JSON.parse(text(path, 'settings.json'));
  expect(data).toMatchObject({ language: 'tr', muted: true });
  expect((await restore(path, backup)).added.settings).toBe(0);
});

test('what a screen remembers here stays, and keeps out no settings', async () => {
  const path = temporaryFolder();
  writeFileSync(join(path, 'settings.json'), saved({ remembered: { lab: 'here' } }));
  const theirs = saved({ muted: true, remembered: { lab: 'there', duel: 'there' } });
  await restore(path, { ...sample('1'), 'settings.json': theirs });
  const { data } = JSON.parse(text(path, 'settings.json'));
  expect(data).toMatchObject({ muted: true, remembered: { lab: 'here', duel: 'there' } });
});

test('a speed chosen in a fight stays, and keeps out no settings', async () => {
  const path = temporaryFolder();
  writeFileSync(join(path, 'settings.json'), saved({ playbackSpeed: 2 }));
  await restore(path, sample('1'));
  const { data } = JSON.parse(text(path, 'settings.json'));
  expect(data).toMatchObject({ playbackSpeed: 2, muted: true });
});

test('a setting that is changed during a restore stays', async () => {
  const stores = openStores(new DataFolder(temporaryFolder()));
  const plan = await planRestoreOf(stores, fileOf(zipSync(sample('1'))));
  const restoring = plan.value.carryOut();
  stores.settings.update((settings) => ({ ...settings, language: 'tr' }));
  await restoring;
  expect(stores.settings.read()).toMatchObject({ language: 'tr', muted: true });
});

test('the stock list stays for someone who has played with it', async () => {
  const path = temporaryFolder();
  await command(path, 'match');
  expect((await restore(path, sample('1'))).added).toMatchObject({ heroes: 0, rosters: 1 });
});

test('the same heroes bring the figures that are lacking, and replace none', async () => {
  const path = folderOf('2');
  const withFigures = (...data) => ({ ...sample('2'), 'figures.json': saved(data) });
  expect((await restore(path, withFigures(['Troll', 'wolf']))).added.figures).toBe(1);
  expect((await restore(path, withFigures(['Kır', 'ant']))).added.rosters).toBe(1);
  expect(JSON.parse(text(path, 'figures.json')).data).toEqual([
    ['Kır', 'scorpion'],
    ['Troll', 'wolf'],
  ]);
});

test('every game’s save is in a backup, and so is what waits to be saved', async () => {
  const folder = new DataFolder(temporaryFolder());
  const saves = RUN_GAMES.map(({ id }) => `${id}.json`);
  for (const name of saves) writeFileSync(folder.pathOf(name), saved([]));
  mkdirSync(folder.pathOf('Log.txt'));
  expect(new MatchLog(folder).append(FULL_RECORD).ok).toBe(false);
  rmSync(folder.pathOf('Log.txt'), { recursive: true });
  const files = (await gatherFiles(openStores(folder))).value;
  expect([...files.keys()]).toEqual(expect.arrayContaining(saves));
  expect((await restore(temporaryFolder(), Object.fromEntries(files))).added.matches).toBe(1);
});

test('a log of many chunks and appends arrives whole', async () => {
  const path = temporaryFolder();
  const log = sampleLog(700).join('\n').concat('\n').repeat(30);
  expect((await restore(path, { 'Log.txt': [Buffer.from(log), { level: 0 }] })).added.matches).toBe(
    21_000,
  );
  expect(text(path, 'Log.txt').trim() === log.trim()).toBe(true);
}, 30_000);

test('only the game’s own files are taken, and what is left out is counted', async () => {
  const outer = temporaryFolder();
  const path = join(outer, 'data');
  mkdirSync(path);
  const junk = Buffer.from('junk\n');
  const strangers = [
    '../Log.txt',
    '/profiles.json',
    'shelf/../../x.txt',
    'run.sh',
    'rosters/x.json',
  ];
  const summary = await restore(path, {
    'Log.txt': Buffer.concat([junk, sample('1')['Log.txt']]),
    'survival.json': saved([{ id: 'no run' }]),
    ...Object.fromEntries(strangers.map((name) => [name, junk])),
  });
  expect(summary).toMatchObject({ unreadable: 2, ignored: 5 });
  expect(filesOf(outer)).toEqual({ 'data/Log.txt': sample('1')['Log.txt'] });
});

describe('a bad archive gets status 2 and its cause, and changes nothing', () => {
  const good = () => Buffer.from(zipSync(sample('1'), { level: 0 }));
  const plus = (name, bytes) => zipSync({ ...sample('1'), [name]: bytes });
  /** Changes a field of the archive's list, at an offset into the entry of profiles.json. */
  const listed = (offset, value) => {
    const zip = Buffer.from(zipSync(sample('1')));
    zip.writeUInt32LE(value, zip.lastIndexOf('profiles.json') - 46 + offset);
    return zip;
  };
  const flipped = (zip, at) => zip.fill(zip[at] ^ 1, at, at + 1);
  test.each([
    ['is not a zip', () => Buffer.from('Ti')],
    ['is not a zip', () => Buffer.of()],
    ['cut short', () => good().subarray(0, 3000)],
    ['cut short', () => flipped(good(), good().lastIndexOf('Log.txt'))],
    ['cut short', () => good().fill(1, good().length - 12, good().length - 11)],
    ['ListHero.txt is damaged', () => flipped(good(), good().indexOf('Sniper;'))],
    ['profiles.json is damaged in', () => listed(24, 10)],
    ['the limit is 1,000,000 bytes', () => listed(24, 1_000_001)],
    ['password', () => listed(8, 0x80001)],
    ['cannot unpack', () => listed(8, 0xe0000)],
    ['only a link', () => listed(38, 0xa1ff0000)],
    ['puzzles.json is damaged: it is cut', () => plus('puzzles.json', Buffer.from('{"ver'))],
    ['newer version', () => plus('series.json', saved([], 99))],
    ['most of its lines', () => plus('Log.txt', Buffer.alloc(1_000_000, '\n'))],
    ['no data', () => zipSync({ 'Log.txt': Buffer.from('Setup has finished.') })],
    ['more than one', () => zipSync({ a: sample('1'), b: sample('2') })],
  ])('%s', async (cause, make) => {
    const path = folderOf('2');
    const { status, out, err } = await command(path, 'restore', fileOf(make()));
    expect([status, out, err]).toEqual([2, '', expect.stringContaining(cause)]);
    expect(filesOf(path)).toEqual(sample('2'));
  });
});

test('a backup never takes the place of another kind of file, and says when it is not saved', async () => {
  const path = folderOf('2');
  expect((await command(path, 'backup', join(path, 'Log.txt'))).status).toBe(2);
  expect((await command(path, 'backup', path)).status).toBe(1);
  expect((await command(path, 'restore', join(path, 'none.zip'))).status).toBe(2);
  expect(filesOf(path)).toEqual(sample('2'));
});

test('a damaged file in the folder does not spoil its backup', async () => {
  const path = folderOf('2');
  const file = fileOf('');
  writeFileSync(join(path, 'series.json'), '{"ver');
  expect((await command(path, 'backup', file)).err).toContain('series.json is damaged');
  expect(unzipSync(readFileSync(file))).toHaveProperty(['copies/series.damaged.json']);
  expect((await command(temporaryFolder(), 'restore', file)).status).toBe(0);
});
