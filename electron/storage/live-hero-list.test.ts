import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { HeroListAction } from '../../core/roster/list-state.ts';
import { messagesOf } from '../testing/messages.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { openHeroFigures } from './hero-figures.ts';
import { dropKeptList, keptLists } from './kept-lists.ts';
import { LiveHeroList } from './live-hero-list.ts';

const AXE = 'Axe;Fire;1;1;1;1\n';
const BOW = 'Bow;Wood;1;1;1;1\n';
const ADD_BOW: HeroListAction = {
  kind: 'add',
  hero: { name: 'Bow', element: 'Wood', health: 1, attack: 1, defense: 1, speed: 1 },
};

function prepare(content: string | Uint8Array = AXE) {
  const folder = new DataFolder(temporaryFolder());
  const path = folder.pathOf('ListHero.txt');
  fs.writeFileSync(path, content);
  const list = new LiveHeroList(folder);
  const { revision } = list.read();
  const act = (action: HeroListAction) => list.act(action, list.read().revision);
  return { folder, path, list, revision, act, text: () => fs.readFileSync(path, 'utf8') };
}

test('changes are saved, and undone one by one', () => {
  const { act, text } = prepare();
  act(ADD_BOW);
  act({ kind: 'restore-stock' });
  expect(text()).toContain('Gyrycopter');
  act({ kind: 'undo' });
  expect(text()).toBe(AXE + BOW);
  expect(act({ kind: 'undo' }).value.canUndo).toBe(false);
  expect(text()).toBe(AXE);
});

test('what was undone is made again, until something else is done', () => {
  const { act, text } = prepare();
  act(ADD_BOW);
  act({ kind: 'undo' });
  expect(act({ kind: 'redo' }).value).toMatchObject({ canUndo: true, canRedo: false });
  expect(text()).toBe(AXE + BOW);
  act({ kind: 'undo' });
  expect(act({ kind: 'restore-stock' }).value.canRedo).toBe(false);
  expect(act({ kind: 'redo' }).ok).toBe(false);
});

test('a change of figure is undone and made again, and saving no change is no step', () => {
  const { folder, list, act } = prepare(BOW);
  const same = { kind: 'change', changes: [{ before: ADD_BOW.hero, after: ADD_BOW.hero }] };
  const choose = (id: string) => list.act(same, list.read().revision, ['Bow', id]);
  const figures = () => openHeroFigures(new DataFolder(folder.path)).read();
  expect(act(same).value.canUndo).toBe(false);
  ['owl', 'fox', 'fox'].forEach(choose);
  act({ kind: 'undo' });
  expect(figures()).toEqual([['Bow', 'owl']]);
  act({ kind: 'undo' });
  expect(figures()).toEqual([]);
  act({ kind: 'redo' });
  expect(figures()).toEqual([['Bow', 'owl']]);
});

test.each<[string, HeroListAction]>([
  [
    'balance',
    { kind: 'balance', changes: [{ before: ADD_BOW.hero, after: { ...ADD_BOW.hero, health: 2 } }] },
  ],
  ['import', { kind: 'merge', heroes: [{ ...ADD_BOW.hero, health: 2 }] }],
  ['import', { kind: 'replace', heroes: [] }],
  ['restore', { kind: 'restore-stock' }],
])('the list from before a %s is kept until it is dropped', (before, sweep) => {
  const mine = `# mine\r\n${BOW}`;
  const { folder, act, text } = prepare(mine);
  for (const action of [sweep, { kind: 'undo' }, sweep]) act(action);
  for (const name of ['One', 'Two', 'Three']) act({ kind: 'add', hero: { ...ADD_BOW.hero, name } });
  const edited = text();

  const restarted = new DataFolder(folder.path);
  expect(keptLists(restarted)).toMatchObject([{ before, heroes: 1 }]);
  const [{ id }] = keptLists(restarted);
  const list = new LiveHeroList(restarted);
  list.act({ kind: 'restore-kept', id }, list.read().revision);
  expect(text()).toBe(mine);
  dropKeptList(restarted, id);
  const [replaced, ...others] = keptLists(restarted);
  expect(others).toEqual([]);
  list.act({ kind: 'restore-kept', id: replaced.id }, list.read().revision);
  expect(text()).toBe(edited);
});

test('a list is kept when another program takes a hero from it', () => {
  const { folder, path, list } = prepare(AXE + BOW);
  const keptAfter = (text: string) => {
    fs.writeFileSync(path, text);
    list.read();
    return keptLists(folder);
  };
  expect(keptAfter(AXE.replace('1', '2') + BOW)).toEqual([]);
  expect(keptAfter(AXE.replace('Fire', 'Ice') + BOW)).toEqual([]);
  expect(keptAfter(AXE)).toMatchObject([{ before: 'overwrite', heroes: 1 }]);
});

test('neither an edit nor an undo overwrites an outside change', () => {
  const { list, path, act, text } = prepare();
  const { revision } = act(ADD_BOW).value;
  fs.writeFileSync(path, '# theirs\n');
  expect(list.act({ kind: 'restore-stock' }, revision).error.code).toBe('conflict');
  expect(act({ kind: 'undo' }).ok).toBe(false);
  act(ADD_BOW);
  expect(text()).toBe(`# theirs\n${BOW}`);
});

test.each([
  ['emptied', ''],
  ['broken', 'Axe;Ice;1;1;1;1\nBow;Wood;1;1;1;1'],
  ['cut short', AXE],
])('a list that was %s can be restored after a restart', (_, damage) => {
  const { folder, path, act, text } = prepare();
  act(ADD_BOW);
  fs.writeFileSync(path, damage);
  const list = new LiveHeroList(new DataFolder(folder.path));
  const { lastGood, revision } = list.read();
  expect(lastGood).toBe(2);
  list.act({ kind: 'restore-last-good' }, revision);
  expect(text()).toBe(AXE + BOW);
});

test('a list past its limit is not edited, and is set aside by a restore', () => {
  const { folder, list, act } = prepare(AXE.padEnd(5_000_001));
  expect(list.read().failure.message).toContain('5,000,000 bytes');
  expect(act(ADD_BOW).ok).toBe(false);
  expect(act({ kind: 'restore-stock' }).value.heroes).toHaveLength(10);
  expect(fs.statSync(folder.pathOf('ListHero.unread-1.txt')).size).toBe(5_000_001);
});

test('while the file is out of reach the heroes stay, and an edit is held for a retry', () => {
  const { folder, path, act, text } = prepare();
  fs.rmSync(path);
  fs.mkdirSync(path);
  expect(act(ADD_BOW).value.heroes).toHaveLength(2);
  expect(messagesOf(folder.unsaved)).toHaveLength(1);
  fs.rmdirSync(path);
  folder.retry();
  expect(text()).toBe(AXE + BOW);
});

test('the player is told when the file becomes UTF-8', () => {
  const { folder, act, text } = prepare(Buffer.from('# é\n', 'latin1'));
  act({ kind: 'add', hero: { ...ADD_BOW.hero, name: 'Việt' } });
  expect(text()).toBe('# é\nViệt;Wood;1;1;1;1\n');
  expect(messagesOf(folder.notices)).toEqual([expect.stringContaining('now UTF-8')]);
});

test('the watch follows a link, a deletion and a new file', async () => {
  const { list, path } = prepare();
  const target = join(temporaryFolder(), 'elsewhere.txt');
  fs.renameSync(path, target);
  fs.symlinkSync(target, path);
  let count = 1;
  list.on('change', ({ heroes }) => (count = heroes.length));
  onTestFinished(list.watch());
  const seen = () => expect.poll(() => count, { timeout: 30_000 });

  fs.appendFileSync(target, BOW);
  await seen().toBe(2);
  fs.rmSync(path);
  await seen().toBe(0);
  fs.writeFileSync(path, AXE);
  await seen().toBe(1);
});
