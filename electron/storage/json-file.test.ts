import { readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { messagesOf } from '../testing/messages.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

const schema = v.array(v.number());

function prepare(name: string, content?: string) {
  const folder = new DataFolder(temporaryFolder());
  if (content !== undefined) writeFileSync(folder.pathOf(name), content);
  return { folder, text: (other = name) => readFileSync(folder.pathOf(other), 'utf8') };
}

describe('JsonFile', () => {
  const open = (folder) =>
    new JsonFile(folder, { name: 'save.json', migrations: [], limit: 60, schema, empty: [] });

  test('writes its version, and reads back with a BOM too', () => {
    const { folder, text } = prepare('save.json');
    open(folder).update(() => [1]);
    expect(text()).toBe('{"version":1,"data":[1]}\n');
    writeFileSync(folder.pathOf('save.json'), `\uFEFF${text()}`);
    expect(open(folder).read()).toEqual([1]);
  });

  test.each([
    ['', 'not JSON'],
    ['{"version":1,"data":[1', 'not JSON'],
    ['{"data":[1]}', 'not JSON with a version'],
    ['{"version":1,"data":["x"]}', 'the fault is at “data.0”'],
    [' '.repeat(61), 'the limit is 60 bytes'],
  ])('sets %j aside, with a notice', (content, cause) => {
    const { folder, text } = prepare('save.json', content);
    writeFileSync(folder.pathOf('save.damaged-1.json'), 'earlier');
    expect(open(folder).update((data) => [...data, 2])).toEqual([2]);
    expect(text('save.damaged-1.json')).toBe('earlier');
    expect(text('save.damaged-2.json')).toBe(content);
    expect(messagesOf(folder.notices)).toEqual([expect.stringContaining(cause)]);
  });

  test('sets the target of a link aside, once, and goes on saving through the link', () => {
    const { folder } = prepare('save.json');
    const elsewhere = realpathSync(temporaryFolder());
    const [target, aside] = [join(elsewhere, 'mine.json'), join(elsewhere, 'mine.damaged-1.json')];
    writeFileSync(target, 'torn');
    symlinkSync(target, folder.pathOf('save.json'));
    open(folder).read();
    open(folder).update(() => [1]);
    expect(readFileSync(aside, 'utf8')).toBe('torn');
    expect(readFileSync(target, 'utf8')).toBe('{"version":1,"data":[1]}\n');
    expect(messagesOf(folder.notices)).toEqual([expect.stringContaining(aside)]);
  });

  test('leaves a newer file untouched, and plays on in memory', () => {
    const newer = '{"version":2,"data":"anything"}';
    const { folder, text } = prepare('save.json', newer);
    const file = open(folder);
    file.update(() => [3]);
    expect(file.read()).toEqual([3]);
    expect(text()).toBe(newer);
    expect(readdirSync(folder.path)).toEqual(['save.json']);
    expect(messagesOf(folder.notices)).toEqual([expect.stringContaining('newer version')]);
  });

  test('never writes a file that it would refuse to read', () => {
    const { folder } = prepare('save.json', '{"version":1,"data":[1]}');
    open(folder).update(() => Array(50).fill(1));
    expect(() => open(folder).update(() => ['x'])).toThrow();
    expect(open(folder).read()).toEqual([1]);
    expect(messagesOf(folder.notices)).toEqual([expect.stringContaining('limit of 60 bytes')]);
  });
});
