import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../core/shared/lists.ts';
import { faultyDisk, type Fault } from '../testing/faulty-disk.ts';
import { messagesOf } from '../testing/messages.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { exportBytes, replaceFile } from './save-file.ts';

const WRITER = join(import.meta.dirname, '..', 'testing', 'writer.ts');

const WRITES = {
  replace: {
    steps: ['mkdir', 'open', 'write', 'fsync', 'close', 'rename', 'open', 'fsync', 'close'],
    run: (folder) => folder.replace('file.txt', Buffer.from('new\n')),
    saved: 'new\n',
  },
  append: {
    steps: ['mkdir', 'open', 'write', 'fsync', 'close'],
    run: (folder) => folder.appendLine('file.txt', 'new'),
    saved: 'old\nnew\n',
  },
};

function prepare(fault?: Fault) {
  const path = temporaryFolder();
  fs.writeFileSync(join(path, 'file.txt'), 'old\n');
  const { disk, calls } = faultyDisk(fault);
  const content = () => fs.readFileSync(join(path, 'file.txt'), 'utf8');
  return { path, calls, content, folder: new DataFolder(path, disk) };
}

describe.each(Object.entries(WRITES))('%s', (kind, { steps, run, saved }) => {
  test('takes these steps, in this order', () => {
    const { folder, calls, content } = prepare();
    expect(run(folder).ok).toBe(true);
    expect(calls).toEqual(steps);
    expect(content()).toBe(saved);
  });

  test.each(range(steps.length))(
    'an error at step %i leaves the old or the new, and a retry saves once',
    (step) => {
      const { folder, path, content } = prepare({ step, kind: 'ENOSPC' });
      expect(run(folder)).toMatchObject({
        error: { message: 'file.txt could not be saved: the disk is full.' },
      });
      expect(['old\n', saved]).toContain(content());
      expect(fs.readdirSync(path)).toEqual(['file.txt']);
      folder.retry();
      expect(messagesOf(folder.unsaved)).toEqual([]);
      expect(content()).toBe(saved);
      expect(fs.readdirSync(path)).toEqual(['file.txt']);
    },
  );

  test.each(range(steps.length))('a kill at step %i leaves the old or the new', (step) => {
    const { path, content } = prepare();
    const { status } = spawnSync(process.execPath, [
      '--import',
      'tsx',
      WRITER,
      path,
      kind,
      'new',
      String(step),
    ]);
    expect(status).not.toBe(0);
    const madeIt = steps.slice(0, step).includes(kind === 'replace' ? 'rename' : 'write');
    const tornLine = kind === 'append' && steps[step] === 'write' ? 'ne' : '';
    expect(content()).toBe(madeIt ? saved : `old\n${tornLine}`);
  });
});

test('quitting in the midst of an export leaves the folder as it was', () => {
  const { path, content } = prepare();
  const command = ['--import', 'tsx', WRITER, path, 'quit-export', 'new'];
  expect(spawnSync(process.execPath, command).status).toBe(0);
  expect([fs.readdirSync(path), content()]).toEqual([['file.txt'], 'old\n']);
});

test('a short write never replaces the file', () => {
  const { folder, content } = prepare({ step: 2, kind: 'short' });
  expect(WRITES.replace.run(folder).ok).toBe(false);
  expect(messagesOf(folder.unsaved)[0]).toContain('the disk took only 2 of 4 bytes');
  expect(content()).toBe('old\n');
});

test('a short append tears its own line only, and the retry starts a new one', () => {
  const { folder, content } = prepare({ step: 2, kind: 'short' });
  expect(WRITES.append.run(folder).ok).toBe(false);
  expect(folder.heldLines('file.txt')).toEqual(['new']);
  folder.retry();
  expect(content()).toBe('old\nne\nnew\n');
});

test.each([
  ['EPERM', 1],
  ['EBUSY', 1],
  ['EPERM', 5],
  ['EBUSY', 5],
])('a passing %s at step %i is retried unasked', (kind, step) => {
  const { folder, content } = prepare({ step, kind });
  expect(WRITES.replace.run(folder).ok).toBe(true);
  expect(content()).toBe('new\n');
});

test('a drive’s root, which Windows refuses to make, is saved to', () => {
  const { folder, content } = prepare();
  function mkdirSync(): never {
    throw Object.assign(new Error(), { code: 'EPERM' });
  }
  replaceFile(folder.pathOf('file.txt'), Buffer.from('new\n'), { ...fs, mkdirSync });
  expect(content()).toBe('new\n');
});

describe('a file that another program holds', () => {
  function hold() {
    const { path, content } = prepare();
    const excel = { holds: true, refusals: 0 };
    function openSync(...args) {
      if (!excel.holds) return fs.openSync(...args);
      excel.refusals++;
      throw Object.assign(new Error(), { code: 'EBUSY' });
    }
    return { path, content, excel, disk: { ...fs, openSync } };
  }

  test('is waited for once, briefly, and is saved unasked when it is let go', () => {
    const { path, content, excel, disk } = hold();
    const folder = new DataFolder(path, disk);
    onTestFinished(folder.watch());
    folder.appendLine('file.txt', 'one');
    expect(excel.refusals).toBe(4);
    folder.appendLine('file.txt', 'two');
    expect(excel.refusals).toBe(5);
    excel.holds = false;
    folder.poll();
    expect([content(), folder.unsaved]).toEqual(['old\none\ntwo\n', []]);
  });

  test('does not stop the game while an export waits for it', async () => {
    const { path, content, excel, disk } = hold();
    const exported = exportBytes(join(path, 'file.txt'), Buffer.from('new\n'), disk);
    expect(excel.refusals).toBe(1);
    excel.holds = false;
    await exported;
    expect(content()).toBe('new\n');
  });
});

test('of several lines that a full disk cut short, a retry adds only those that are not whole', () => {
  const { folder, content } = prepare({ step: 2, kind: 'short' });
  folder.appendLines('file.txt', ['one', 'one', 'three', 'four']);
  folder.retry();
  expect(content()).toBe('old\none\none\nt\nthree\nfour\n');
});

test('what a killed save left is cleared, and what a running one is writing is not', () => {
  const { folder, path } = prepare();
  spawnSync(process.execPath, ['--import', 'tsx', WRITER, path, 'replace', 'new', '3']);
  expect(fs.readdirSync(path)).toHaveLength(2);
  const running = `.other.txt.${process.pid}.tmp`;
  fs.writeFileSync(join(path, running), '');
  onTestFinished(folder.watch());
  expect(fs.readdirSync(path)).toEqual([running, 'file.txt']);
});
