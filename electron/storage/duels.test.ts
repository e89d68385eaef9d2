import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_DUEL_SETTINGS } from '../../core/games/duel/settings.ts';
import { DataFolder } from './data-folder.ts';
import { openDuels, type Duels } from './duels.ts';

const TIME = { epochMs: 1_623_650_709_000, offset: 420 };
const ELF = { name: '__proto__', kind: 'elf' } as const;
const GAME = {
  player: 'Ti',
  seed: 'x',
  settings: DEFAULT_DUEL_SETTINGS,
  first: ELF,
  opponents: [],
};

const fightsIn = (duels: Duels): number[] =>
  duels.list().map(({ record }) => record.opponents.length);

test('a fight is on disk at once, but is listed only when it has been watched', () => {
  const path = mkdtempSync(join(tmpdir(), 'hero-arena-duels-'));
  onTestFinished(() => {
    rmSync(path, { recursive: true });
  });
  const duels = openDuels(new DataFolder(path));
  const afterOne = duels.fight(GAME, ELF, TIME);
  expect(fightsIn(duels)).toEqual([]);
  expect([duels.reveal(), duels.reveal()]).toEqual([true, false]);

  const afterTwo = duels.fight(afterOne, ELF, TIME);
  expect(fightsIn(duels)).toEqual([1]);
  expect(openDuels(new DataFolder(path)).list()).toMatchObject([{ record: afterTwo }]);
  duels.reveal();
  expect(fightsIn(duels)).toEqual([2]);
});
