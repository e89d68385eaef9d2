import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { parseRoster } from '../../core/roster/parse.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { openHeroFigures } from './hero-figures.ts';
import { keptLists, readKeptList } from './kept-lists.ts';
import { LiveShelf } from './live-shelf.ts';
import { keepRoster, readLoggedFigures } from './roster-copies.ts';
import { addRoster, findEqualRoster } from './shelf.ts';

const AXE = 'Axe;Fire;1;1;1;1\n';
const BOW = '# Mine\r\nBow;Wood;1;1;1;1\r\n';
const FIGURES = [['Bow', 'scorpion']] as const;

function prepare() {
  const folder = new DataFolder(temporaryFolder());
  fs.writeFileSync(folder.pathOf('ListHero.txt'), AXE);
  const shelf = new LiveShelf(folder, openHeroFigures(folder));
  return {
    folder,
    shelf,
    add: (name, text = BOW, figures = FIGURES) =>
      addRoster(folder, { name, bytes: Buffer.from(text), figures }).value,
    names: () => shelf.look().map(({ name }) => name),
    text: (file) => fs.readFileSync(folder.pathOf(file), 'utf8'),
  };
}

test('a roster is added once, and a different one of its name gets a number', () => {
  const { add, folder, names, text } = prepare();
  expect(add('Who?')).toMatchObject({ name: 'Who?', added: true });
  expect(text('shelf/Who%3F.txt')).toBe(BOW);
  expect(add('Other', 'Bow,Wood,1,1,1,1')).toMatchObject({ name: 'Who?', added: false });
  expect(add('Mine', AXE)).toMatchObject({ id: 'own', added: false });
  expect(add('WHO?', BOW, [])).toMatchObject({ name: 'WHO? 2', added: true });
  expect(add('Who?', `${BOW}Cut;Fire;x;1;1;1`)).toMatchObject({ name: 'Who? 3', added: true });
  expect(names()).toHaveLength(3);
  const namesakeOf = (name) =>
    findEqualRoster(folder, { name, bytes: Buffer.from(BOW), figures: [] }, 'namesakes');
  expect(namesakeOf('Who?')).toMatchObject({ name: 'WHO? 2' });
  expect(namesakeOf('Twin')).toBeUndefined();
});

test('figures and notes follow a copy, a rename, a deletion and its undoing', () => {
  const { add, folder, names, shelf, text } = prepare();
  const copy = shelf.copy(add('Archers').id, 'con').value;
  const renamed = shelf.rename(copy.id, 'CON').value;
  const deleted = shelf.delete(renamed.id).value;
  expect(names()).toEqual(['Archers']);
  expect(text('shelf/deleted/%43ON.txt')).toBe(BOW);
  add('con', AXE + BOW, []);
  expect(shelf.undelete(deleted.id, 'CON').value.name).toBe('CON 2');
  expect(shelf.look().map(({ figures }) => figures)).toEqual([FIGURES, [], FIGURES]);
  expect(text('shelf/CON 2.txt')).toBe(BOW);
  expect(fs.readdirSync(folder.pathOf('shelf/deleted'))).toEqual([]);
  expect(shelf.delete('own')).toMatchObject({ error: { code: 'missing' } });
});

test('an edit of a shelved roster touches no other, and a sweep keeps its list', () => {
  const { add, folder, shelf, text } = prepare();
  const list = shelf.list(add('A/B').id).value;
  const [hero] = parseRoster(AXE).value.heroes;
  list.act({ kind: 'replace', heroes: [hero] }, list.read().revision, ['Axe', 'helicopter']);
  expect(shelf.look()[0]).toMatchObject({
    heroes: [hero],
    figures: [...FIGURES, ['Axe', 'helicopter']],
  });
  expect(openHeroFigures(folder).read()).toEqual([]);
  const [kept] = keptLists(folder);
  expect(kept.roster).toBe('A/B');
  expect(Buffer.from(readKeptList(folder, kept.id)).toString()).toBe(BOW);
  list.act({ kind: 'undo' }, list.read().revision);
  expect(text('shelf/A%2FB.txt')).toBe(BOW);
});

test('files that are put on the shelf by hand are rosters, but for hidden ones', () => {
  const { folder, shelf } = prepare();
  fs.mkdirSync(folder.pathOf('shelf'));
  for (const file of ['100% Ro\u0302ng.TXT', '._x.txt', '~$x.txt', 'x.csv']) {
    fs.writeFileSync(folder.pathOf(`shelf/${file}`), `${AXE}Cut;Fire;x;1;1;1`);
  }
  expect(shelf.look()).toMatchObject([{ name: '100% Rông', heroes: [{}], problems: 1 }]);
});

test('a logged roster keeps the figures that it was fielded with', () => {
  const { folder } = prepare();
  const { heroes } = parseRoster(BOW).value;
  expect(readLoggedFigures(folder, keepRoster(folder, heroes))).toBeNull();
  expect(readLoggedFigures(folder, keepRoster(folder, heroes, []))).toEqual([]);
  const hash = keepRoster(folder, heroes, [['Axe', 'helicopter'], ...FIGURES]);
  expect(readLoggedFigures(folder, hash)).toEqual(FIGURES);
});
