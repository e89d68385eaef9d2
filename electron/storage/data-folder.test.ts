import { execFile, execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../core/shared/lists.ts';
import { notice } from '../../core/shared/result.ts';
import { faultyDisk } from '../testing/faulty-disk.ts';
import { messagesOf } from '../testing/messages.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { ERROR_LOG_LIMIT, logError } from './error-log.ts';

const bytes = (text: string) => Buffer.from(text);
const read = (path: string) => fs.readFileSync(path, 'utf8');

test.each(['exists', 'is missing'])('a save follows a link whose target %s', (state) => {
  const folder = new DataFolder(temporaryFolder());
  const target = join(temporaryFolder(), 'elsewhere.txt');
  if (state === 'exists') fs.writeFileSync(target, 'old');
  fs.symlinkSync(target, folder.pathOf('list.txt'));
  folder.replace('list.txt', bytes('new'));
  expect(fs.lstatSync(folder.pathOf('list.txt')).isSymbolicLink()).toBe(true);
  expect(read(target)).toBe('new');
});

test('a line follows a link into a folder that is yet to be made', () => {
  const folder = new DataFolder(temporaryFolder());
  const target = join(temporaryFolder(), 'logs', 'elsewhere.txt');
  fs.symlinkSync(target, folder.pathOf('log.txt'));
  folder.appendLine('log.txt', 'one');
  expect(read(target)).toBe('one\n');
});

test.skipIf(process.platform === 'win32')('a pipe is neither read nor written', () => {
  const folder = new DataFolder(temporaryFolder());
  execFileSync('mkfifo', [folder.pathOf('list.txt'), folder.pathOf('log.txt')]);
  expect(folder.read('list.txt', 100)).toMatchObject({ error: { code: 'unreadable' } });
  folder.replace('list.txt', bytes('new'));
  folder.appendLine('log.txt', 'one');
  expect(messagesOf(folder.unsaved)).toEqual([
    'list.txt could not be saved: a folder or a device has its name.',
    'log.txt could not be saved: a folder or a device has its name.',
  ]);
});

test('a save keeps a private file private', () => {
  const folder = new DataFolder(temporaryFolder());
  fs.writeFileSync(folder.pathOf('list.txt'), 'old', { mode: 0o600 });
  const { mode } = fs.statSync(folder.pathOf('list.txt'));
  folder.replace('list.txt', bytes('new'));
  expect(fs.statSync(folder.pathOf('list.txt')).mode).toBe(mode);
});

test('what cannot be saved is held, read back, and saved in order by a retry', () => {
  const folder = new DataFolder(temporaryFolder());
  for (const name of ['list.txt', 'log.txt']) fs.mkdirSync(folder.pathOf(name));
  folder.replace('list.txt', bytes('first'));
  folder.replace('list.txt', bytes('second'));
  folder.appendLine('log.txt', 'one');
  folder.appendLine('log.txt', 'two');
  expect(messagesOf(folder.unsaved)).toEqual([
    'list.txt could not be saved: a folder or a device has its name.',
    'log.txt could not be saved: a folder or a device has its name.',
  ]);
  expect(folder.read('list.txt', 100)).toEqual({ ok: true, value: bytes('second') });
  expect(folder.heldLines('log.txt')).toEqual(['one', 'two']);

  for (const name of ['list.txt', 'log.txt']) fs.rmdirSync(folder.pathOf(name));
  folder.retry();
  expect(messagesOf(folder.unsaved)).toEqual([]);
  expect(read(folder.pathOf('list.txt'))).toBe('second');
  expect(read(folder.pathOf('log.txt'))).toBe('one\ntwo\n');
});

test('a subfolder that a read-only disk refuses is not called missing', () => {
  function mkdirSync(_path: unknown, options?: unknown): never {
    throw Object.assign(new Error(), { code: options ? 'ENOENT' : 'EROFS' });
  }
  const folder = new DataFolder(temporaryFolder(), { ...fs, mkdirSync });
  folder.replace('rosters/a.json', bytes('new'));
  expect(messagesOf(folder.unsaved)).toEqual([
    'rosters/a.json could not be saved: the disk is read-only.',
  ]);
});

test('a retry keeps what another program wrote in the meantime', () => {
  const folder = new DataFolder(temporaryFolder(), faultyDisk({ step: 2, kind: 'ENOSPC' }).disk);
  folder.replace('list.txt', bytes('mine'));
  fs.writeFileSync(folder.pathOf('list.txt'), 'theirs');
  folder.retry();
  expect(read(folder.pathOf('list.txt'))).toBe('mine');
  expect(read(folder.pathOf('list.outside-1.txt'))).toBe('theirs');
  expect(messagesOf(folder.notices)).toEqual([expect.stringContaining('list.outside-1.txt')]);
});

test('processes that append at once lose and mix nothing', async () => {
  const path = temporaryFolder();
  const writer = join(import.meta.dirname, '..', 'testing', 'writer.ts');
  const texts = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(5000));
  await Promise.all(
    texts.map((text) =>
      promisify(execFile)(process.execPath, ['--import', 'tsx', writer, path, 'race', text, '150']),
    ),
  );
  const lines = read(join(path, 'file.txt')).split('\n').filter(Boolean);
  const expected = texts.flatMap((text) => range(150).map((line) => `${line} ${text}`));
  expect(lines.sort()).toEqual(expected.sort());
});

test('a file past its limit is refused by its size, with the limit named', () => {
  const folder = new DataFolder(temporaryFolder());
  fs.writeFileSync(folder.pathOf('huge.txt'), '');
  fs.truncateSync(folder.pathOf('huge.txt'), 3_000_000_000);
  expect(folder.read('huge.txt', 5000)).toMatchObject({
    error: { message: 'huge.txt has 3,000,000,000 bytes; the limit is 5,000 bytes.' },
  });
});

test('a notice is given once', () => {
  const folder = new DataFolder(temporaryFolder());
  folder.notify(notice('cause.other', { words: 'Look.' }));
  folder.dismissNotices();
  folder.notify(notice('cause.other', { words: 'Look.' }));
  folder.notify(notice('cause.other', { words: 'Again.' }));
  expect(messagesOf(folder.notices)).toEqual(['Again.']);
});

test('the error log keeps its newest entries within its limit', () => {
  const folder = new DataFolder(temporaryFolder());
  for (const entry of range(40)) logError(folder, `time ${entry}.`, 'é'.repeat(20_000));
  const log = read(folder.pathOf('errors.log'));
  expect(fs.statSync(folder.pathOf('errors.log')).size).toBe(ERROR_LOG_LIMIT);
  expect(log).toMatch(/^Hero Arena error log, version 1\n/);
  expect(log).toContain('time 39.');
  expect(log).not.toContain('time 0.');
});

test('the watch looks less often while the game is hidden, and as before once it is shown', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const folder = new DataFolder(temporaryFolder());
  const look = vi.fn();
  let onShow = false;
  folder.follow('Log.txt', { look });
  const stop = folder.watch(() => onShow);
  const looksIn = (ms) => {
    look.mockClear();
    vi.advanceTimersByTime(ms);
    return look.mock.calls.length;
  };
  expect(looksIn(4000)).toBe(2);
  onShow = true;
  expect(looksIn(4000)).toBe(6);
  stop();
  expect(looksIn(4000)).toBe(0);
});
