import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { faultyDisk } from '../testing/faulty-disk.ts';
import { messagesOf } from '../testing/messages.ts';
import { finish } from '../../core/shared/work.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { GameLog, GamesFile } from './games.ts';

const line = (name) => JSON.stringify({ version: 1, mode: 'duel', data: [name] });
const [A, B] = [line('José'), line('Hỏa')];

function open(content, folder = new DataFolder(temporaryFolder())) {
  if (content !== undefined) writeFileSync(folder.pathOf('games.jsonl'), content);
  const file = new GamesFile(folder);
  const logOf = (mode) =>
    new GameLog(file, { mode, variant: 'classic', migrations: [], schema: v.array(v.string()) });
  return { folder, logOf, duels: logOf('duel'), notices: () => messagesOf(folder.notices) };
}

test.each([
  ['CRLF and blank lines', `${A}\r\n\r\n${B}\r\n`],
  ['CR alone', `${A}\r${B}\r`],
  ['a byte order mark on each part', `\uFEFF${A}\n\uFEFF${B}\n`],
  ['the mark that copy a+b leaves', `${A}\n${B}\n\u001a`],
  ['that mark before a later game', `${A}\n\u001a\n${B}\n`],
  ['two games on one line', `${A}${B}`],
  ['two tries that a full disk cut short', `${A}\n${B.slice(0, 9)}\n${B.slice(0, 40)}\n${B}\n`],
  [
    'a try cut inside a letter',
    Buffer.concat([Buffer.from(`${A}\n`), Buffer.from(B).subarray(0, -6), Buffer.from(`\n${B}\n`)]),
  ],
])('%s costs nothing, and gives no warning', (_, content) => {
  const { duels, notices } = open(content);
  expect([finish(duels.list()), notices()]).toEqual([[['José'], ['Hỏa']], []]);
});

test('a full disk and a retry leave no warning, then or at the next launch', () => {
  const path = temporaryFolder();
  const { folder, duels, notices } = open(
    `${A}\n`,
    new DataFolder(path, faultyDisk({ step: 2, kind: 'short' }).disk),
  );
  expect(duels.append(['Hỏa']).ok).toBe(false);
  expect(finish(duels.list())).toHaveLength(2);
  folder.retry();
  const later = open(undefined, new DataFolder(path));
  expect([finish(duels.list()), finish(later.duels.list())]).toEqual(
    Array(2).fill([['José'], ['Hỏa']]),
  );
  expect([notices(), later.notices()]).toEqual([[], []]);
});

test.each([
  [`${A}\n${A.slice(0, -3)}\n${B}\nnotes\n`, '2 lines that cannot be read: lines 2 and 4.'],
  [`${A}\n\n${line(7)}\n`, '1 line that cannot be read: line 3.'],
  [`${A}\n{"version":9}\n`, '1 line from a newer version of Hero Arena: line 2.'],
  ['x\n'.repeat(11), '11 lines that cannot be read: the first are lines 1, 2, 3'],
  [Buffer.from(`${line('Ti')}\n${A}\n`, 'latin1'), '1 line whose encoding is not UTF-8: line 2.'],
  [Buffer.from(`\uFEFF${A}\r\n${B}\r\n`, 'utf16le'), '2 lines whose encoding is not UTF-8'],
])('a line that costs something is named, and left in place: %#', (content, words) => {
  const { folder, duels, logOf, notices } = open(content);
  const before = finish(duels.list());
  logOf('survival').append(['Rowan']);
  duels.append(['Teo']);
  expect(finish(duels.list())).toEqual([...before, ['Teo']]);
  expect(finish(logOf('survival').list())).toEqual([['Rowan']]);
  expect(notices()).toEqual([expect.stringContaining(words)]);
  expect(readFileSync(folder.pathOf('games.jsonl')).indexOf(content)).toBe(0);
});

test('says once that the file is past its limit, though it goes on growing', () => {
  const { folder, duels, logOf, notices } = open('');
  truncateSync(folder.pathOf('games.jsonl'), 100_000_001);
  expect(finish(duels.list())).toEqual([]);
  expect(duels.append(['Ti']).ok).toBe(true);
  finish(logOf('survival').list());
  expect(notices()).toEqual([expect.stringContaining('limit of 100,000,000 bytes')]);
});
