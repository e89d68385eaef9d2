import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../core/shared/lists.ts';
import { faultyDisk, type Fault } from '../testing/faulty-disk.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';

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
  writeFileSync(join(path, 'file.txt'), 'old\n');
  const { disk, calls } = faultyDisk(fault);
  const content = () => readFileSync(join(path, 'file.txt'), 'utf8');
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
      expect(readdirSync(path)).toEqual(['file.txt']);
      folder.retry();
      expect(folder.unsaved).toEqual([]);
      expect(content()).toBe(saved);
      expect(readdirSync(path)).toEqual(['file.txt']);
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

test('a short write never replaces the file', () => {
  const { folder, content } = prepare({ step: 2, kind: 'short' });
  expect(WRITES.replace.run(folder).ok).toBe(false);
  expect(folder.unsaved[0]).toContain('the disk took only 2 of 4 bytes');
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
