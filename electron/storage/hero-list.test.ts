import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { openHeroFigures, withFigure } from './hero-figures.ts';
import { readHeroFile, readHeroList } from './hero-list.ts';
import { keepRoster, readRosterCopy } from './roster-copies.ts';

test('a new folder gets the stock list, and an emptied list stays empty', () => {
  const folder = new DataFolder(join(temporaryFolder(), 'new'));
  expect(readHeroList(folder).value.heroes).toHaveLength(10);
  fs.truncateSync(folder.pathOf('ListHero.txt'));
  expect(readHeroList(folder).value.heroes).toEqual([]);
});

test('another file is refused when missing, and unread when too large', () => {
  const path = join(temporaryFolder(), 'big.txt');
  expect(readHeroFile(path).error.message).toBe('big.txt does not exist.');
  fs.writeFileSync(path, '');
  fs.truncateSync(path, 5_000_001);
  expect(readHeroFile(path).error.message).toContain('the limit is 5,000,000 bytes');
});

test('one copy is kept for each roster, and a tampered one is replaced', () => {
  const folder = new DataFolder(temporaryFolder());
  const { heroes } = readHeroList(folder).value;
  const hash = keepRoster(folder, heroes);
  expect(keepRoster(folder, [...heroes])).toBe(hash);
  expect(fs.readdirSync(folder.pathOf('rosters'))).toEqual([`${hash}.json`]);
  expect(readRosterCopy(folder, hash)).toEqual(heroes);

  const path = folder.pathOf(`rosters/${hash}.json`);
  fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('454', '455'));
  expect(readRosterCopy(folder, hash)).toBeNull();
  keepRoster(folder, heroes);
  expect(readRosterCopy(folder, hash)).toEqual(heroes);
});

test('a hash is never taken as a path', () => {
  const folder = new DataFolder(temporaryFolder());
  fs.writeFileSync(folder.pathOf('settings.json'), '{}');
  expect(readRosterCopy(folder, '../settings')).toBeNull();
  expect(fs.readdirSync(folder.path)).toEqual(['settings.json']);
});

test('each name keeps its latest figure', () => {
  const folder = new DataFolder(temporaryFolder());
  for (const choice of [
    ['Axe', 'owl'],
    ['__proto__', 'frog'],
    ['AXE', 'lion'],
  ] as const) {
    openHeroFigures(folder).update((choices) => withFigure(choices, choice));
  }
  expect(openHeroFigures(folder).read()).toEqual([
    ['__proto__', 'frog'],
    ['AXE', 'lion'],
  ]);
});
