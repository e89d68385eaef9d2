import fc from 'fast-check';
import { zipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { signIn } from '../../core/players/profiles.ts';
import { sampleLog } from '../../core/testing/log-samples.ts';
import { seeded } from '../../core/testing/properties.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { shelveRoster } from '../storage/shelf.ts';
import { command, filesOf } from '../testing/backups.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { readBackup } from './read-backup.ts';
import { planRestoreOf } from './restore.ts';
import { openStores } from './stores.ts';
import { packZip } from './zip.ts';

const SAMPLE = filesOf(join(import.meta.dirname, '..', '..', 'e2e', 'released-data', '2'));
const linesIn = (text) =>
  String(text ?? '')
    .split('\n')
    .filter(Boolean);
const someOf = (text) => fc.array(fc.constantFrom(...linesIn(text)), { maxLength: 6 });
const anyName = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 8 }),
  fc.constantFrom('__proto__', '../x', 'CON', 'Log', 'Who?', 'A', 'A 2'),
);
const anyList = fc
  .subarray(linesIn(SAMPLE['ListHero.txt']), { minLength: 3 })
  .map((lines) => Buffer.from(lines.join('\n')));
const anyFigures = fc.constantFrom([], [['Troll', 'ant']], [['Troll', 'wolf']]);
const anyFolder = fc.record({
  players: fc.array(anyName, { maxLength: 3 }),
  list: anyList,
  figures: anyFigures,
  rosters: fc.array(fc.record({ name: anyName, bytes: anyList, figures: anyFigures }), {
    maxLength: 3,
  }),
  lines: fc.record({
    'Log.txt': someOf(sampleLog(8).join('\n')),
    'games.jsonl': someOf(SAMPLE['games.jsonl']),
  }),
  saves: fc.subarray(['survival.json', 'series.json', 'puzzles.json', 'settings.json']),
});

function make({ players, list, figures, rosters, lines, saves }) {
  const stores = openStores(new DataFolder(temporaryFolder()));
  const { folder } = stores;
  stores.profiles.update(() => players.reduce((all, name) => signIn(all, name).value ?? all, []));
  stores.figures.update(() => figures);
  folder.replace('ListHero.txt', list);
  for (const roster of rosters) shelveRoster(folder, roster);
  for (const [name, own] of Object.entries(lines)) folder.appendLines(name, own);
  for (const name of saves) folder.replace(name, SAMPLE[name]);
  return folder.path;
}

function heldBy(path) {
  const { folder, runs, ...files } = openStores(new DataFolder(path));
  const all = filesOf(path);
  return {
    saved: [...Object.values(files), ...runs.map(({ saves }) => saves)].map((file) => file.read()),
    lines: [linesIn(all['Log.txt']), linesIn(all['games.jsonl'])],
    lists: Object.fromEntries(
      Object.entries(all).filter(([name]) => /^(shelf|ListHero)/.test(name)),
    ),
  };
}

test('every backup comes back whole in a new folder, and replaces nothing in a used one', async () => {
  const file = join(temporaryFolder(), 'backup.zip');
  await fc.assert(
    fc.asyncProperty(anyFolder, anyFolder, async (one, other) => {
      const [from, used, fresh] = [make(one), make(other), temporaryFolder()];
      const before = heldBy(used);
      expect((await command(from, 'backup', file)).status).toBe(0);
      for (const path of [fresh, used]) {
        expect((await command(path, 'restore', file)).status).toBe(0);
        const once = filesOf(path);
        expect((await command(path, 'restore', file)).out).toMatch(/^Nothing to add/);
        expect(filesOf(path)).toEqual(once);
      }
      expect(heldBy(fresh)).toEqual(heldBy(from));
      const after = heldBy(used);
      expect(after.lists).toMatchObject(before.lists);
      after.lines.forEach((lines, index) => {
        expect(lines.slice(0, before.lines[index].length)).toEqual(before.lines[index]);
        expect(lines).toEqual(expect.arrayContaining(heldBy(from).lines[index]));
      });
    }),
    seeded(10),
  );
}, 300_000);

test('a damaged archive is refused, or gives just what the sound one gave', async () => {
  const stores = openStores(new DataFolder(temporaryFolder()));
  const sound = await packZip(new Map(Object.entries(SAMPLE)));
  const whole = await readBackup(stores, sound);
  expect(whole.ok).toBe(true);
  // Counted from the end, where the archive's list lies.
  const anyPlace = fc.oneof(fc.nat(sound.length - 1), fc.nat(1500));
  const anyDamage = fc.array(fc.tuple(anyPlace, fc.nat(255)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(anyDamage, async (damage) => {
      const bytes = Uint8Array.from(sound);
      for (const [place, byte] of damage) bytes[bytes.length - 1 - place] = byte;
      const read = await readBackup(stores, bytes);
      if (read.ok) expect(read).toEqual(whole);
      else expect(read.error.code).toMatch(/^(backup|too-large)$/);
    }),
    seeded(),
  );
}, 300_000);

test('no bytes, as an archive or as a file in one, make a restore throw', async () => {
  const file = join(temporaryFolder(), 'backup.zip');
  const envelope = fc.record({
    version: fc.nat(3),
    data: fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue())),
  });
  const anyContent = fc.oneof(
    fc.uint8Array(),
    envelope.map((json) => Buffer.from(JSON.stringify(json))),
  );
  const names = [
    ...Object.keys(SAMPLE),
    'shelf/A.txt',
    'shelf/A.figures.json',
    'shelf/deleted/A.txt',
  ];
  const anyArchive = fc.oneof(
    fc.uint8Array(),
    fc
      .dictionary(fc.constantFrom(...names), anyContent, { maxKeys: 3 })
      .map((files) => zipSync(files)),
  );
  await fc.assert(
    fc.asyncProperty(anyArchive, async (bytes) => {
      writeFileSync(file, bytes);
      const path = temporaryFolder();
      const plan = await planRestoreOf(openStores(new DataFolder(path)), file);
      expect(filesOf(path)).toEqual({});
      if (!plan.ok) return;
      await plan.value.carryOut();
      const again = await planRestoreOf(openStores(new DataFolder(path)), file);
      expect(Object.values(again.value.summary.added).filter(Boolean)).toEqual([]);
    }),
    seeded(),
  );
}, 300_000);
