import fc from 'fast-check';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LADDER } from '../../core/games/arena/puzzles/ladder.ts';
import { dailyId } from '../../core/games/arena/puzzles/progress.ts';
import { signIn } from '../../core/players/profiles.ts';
import { INTERFACE_SIZES, MOTIONS, PLAYBACK_SPEEDS } from '../../core/players/settings.ts';
import { seeded } from '../../core/testing/properties.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { openProfiles, openSettings } from './player-files.ts';
import { openPuzzleFile } from './puzzle-records.ts';

const volume = fc.double({ min: 0, max: 1, noNaN: true });
const anySettings = fc.record({
  effectsVolume: volume,
  musicVolume: volume,
  muted: fc.boolean(),
  playbackSpeed: fc.constantFrom(...PLAYBACK_SPEEDS),
  motion: fc.constantFrom(...MOTIONS),
  interfaceSize: fc.constantFrom(...INTERFACE_SIZES),
  fullScreen: fc.boolean(),
  language: fc.constantFrom('system', 'vi', 'a-later-one'),
  remembered: fc.constantFrom({}, { duel: { strength: 5 }, 'a-later-screen': [1] }),
});
const anyProfiles = fc
  .array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('__proto__', '../x')))
  .map((names) => names.reduce((profiles, name) => signIn(profiles, name).value ?? profiles, []));

test('settings and profiles read back as they were saved', () => {
  const folder = new DataFolder(temporaryFolder());
  fc.assert(
    fc.property(anySettings, anyProfiles, (settings, profiles) => {
      openSettings(folder).update(() => settings);
      openProfiles(folder).update(() => profiles);
      expect(openSettings(folder).read()).toEqual(settings);
      expect(openProfiles(folder).read()).toEqual(profiles);
    }),
    seeded(40),
  );
});

const anyName = fc.constantFrom('Ti', '__proto__', '../x', 'Hỏa "Long"', '龍');
const anyDay = fc
  .date({ min: new Date(0), max: new Date('9999-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));
const anyPuzzleRecord = fc.record({
  player: anyName,
  puzzle: fc.oneof(fc.constantFrom(...LADDER.map(({ id }) => id)), anyDay.map(dailyId)),
  misses: fc.nat(),
  hints: fc.nat(),
  solved: fc.option(fc.record({ day: anyDay, team: fc.tuple(anyName, anyName, anyName) })),
});

test('puzzle records read back as they were saved', () => {
  const folder = new DataFolder(temporaryFolder());
  fc.assert(
    fc.property(fc.array(anyPuzzleRecord), (records) => {
      openPuzzleFile(folder).update(() => records);
      expect(openPuzzleFile(folder).read()).toEqual(records);
    }),
    seeded(40),
  );
});

test('arbitrary bytes in a save never throw, and are never lost', () => {
  const folder = new DataFolder(temporaryFolder());
  const versioned = fc.record({ version: fc.nat(2), data: fc.jsonValue() });
  const anyBytes = fc.oneof(
    fc.uint8Array(),
    versioned.map((json) => Buffer.from(JSON.stringify(json))),
  );
  fc.assert(
    fc.property(anyBytes, (bytes) => {
      writeFileSync(folder.pathOf('profiles.json'), bytes);
      expect(openProfiles(folder).read()).toEqual([]);
      const [kept] = readdirSync(folder.path).filter((name) => name !== 'copies');
      expect(readFileSync(folder.pathOf(kept)).equals(bytes)).toBe(true);
      rmSync(folder.pathOf(kept));
    }),
    seeded(),
  );
});
