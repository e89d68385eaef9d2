import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ENGLISH, localeOf } from '../../core/text/locale.ts';
import { formatSpans, formatText } from '../../core/text/message.ts';
import { parseMessage, readCatalogs } from './catalog.js';
import { translationFaults, usageFaults } from './check.js';
import { pseudoMessage } from './pseudo.js';

const parsed = (sources) =>
  Object.fromEntries(Object.entries(sources).map(([key, text]) => [key, parseMessage(text)]));
const language = (source, tag = 'en') => ({
  catalog: parsed({ a: source }),
  locale: localeOf(tag),
});

function readFiles(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'hero-arena-messages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(path.join(folder, 'en'));
  for (const [name, text] of Object.entries(files))
    writeFileSync(path.join(folder, 'en', name), text);
  return readCatalogs(folder).get('en');
}

describe('a message', () => {
  const COUNTS = [0, 1, 2, 3, 4, 5, 11, 12, 13, 21, 22, 23, 101, 111, 1.5, 10_000, 1_234_567.25];

  test.each(['en', 'tr', 'vi', 'ru'])('reads in %s as the reference library has it', (tag) => {
    for (const source of [
      '{n, plural, =0 {none} one {# day} few {# dni} other {# days}}, {n, number}',
      '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
      "{who, select, you {You have} other {{who} has}} {n, plural, one {a '{'coin} other {# coins}}",
    ]) {
      for (const n of COUNTS) {
        for (const who of ['you', 'constructor', '{n} <b>$&']) {
          const expected = new IntlMessageFormat(source, tag).format({ n, who });
          expect(formatText(language(source, tag), 'a', { n, who })).toBe(expected);
        }
      }
    }
  });

  test('keeps its tags apart from a player’s text', () => {
    expect(formatSpans(language('Ask <b>{name}</b>.'), 'a', { name: '<em>Ti</em>' })).toEqual([
      { text: 'Ask ' },
      { tag: 'b', text: '<em>Ti</em>' },
      { text: '.' },
    ]);
  });

  test('puts a nested notice into its own language, and joins a list in it', () => {
    const catalog = parsed({ a: '{names}: {cause}', 'notice.full': '{size} dolu' });
    const cause = { key: 'notice.full', params: { size: 1.5 }, message: '1.5 full' };
    const params = JSON.parse(JSON.stringify({ names: ['A', 'B', 'C'], cause }));
    expect(formatText({ catalog, locale: localeOf('tr') }, 'a', params)).toBe(
      'A, B ve C: 1,5 dolu',
    );
  });

  test('joins an English list as Intl does', () => {
    for (const items of [[], ['A'], ['A', 'B'], ['A', 'B', 'C', 'D']]) {
      expect(ENGLISH.list(items, 'and')).toBe(new Intl.ListFormat('en').format(items));
      const or = new Intl.ListFormat('en-GB', { type: 'disjunction' });
      expect(ENGLISH.list(items, 'or')).toBe(or.format(items));
    }
  });

  test('has no plain letter in the pseudo-language, and is 40% longer', () => {
    const text = 'The quick brown fox jumps over the lazy dog, ABCDEFGHIJKLMNOPQRSTUVWXYZ';
    expect(pseudoMessage(text)).not.toMatch(/[a-z]/i);
    expect(pseudoMessage(text)).toHaveLength(Math.ceil(text.length * 1.4));
    const a = pseudoMessage(parseMessage('<b>{n, plural, one {a} other {# b}}</b> {name}'));
    expect(formatText({ catalog: { a }, locale: ENGLISH }, 'a', { n: 2, name: 'Ti' })).toBe(
      '2 ƀë Ti',
    );
  });
});

describe('a catalog', () => {
  test('names each key after its file, but for failures and notices', () => {
    expect(readFiles({ 'duel.json': '{"title": "Duel", "failure.kind": "No."}' })).toEqual({
      'duel.title': 'Duel',
      'failure.kind': 'No.',
    });
  });

  test.each([
    [{ 'a.json': '{"b": "{n"}' }, /a\.json, b: /],
    [{ 'a.json': '{"b": "{n, plural, one {x}}"}' }, /a\.json, b: MISSING_OTHER/],
    [{ 'a.json': '{"b": "{day, date}"}' }, /a\.json, b: \{day\} has a style/],
    [{ 'a.json': '{"b": {"c": "d"}}' }, /a message is a string/],
    [{ 'a.json': '{"b": "c",}' }, /a\.json: /],
    [{ 'a.json': '{\n"b": "c",\n"b": "d"\n}' }, /a\.json, b: the file has this key twice/],
    [{ 'a.json': '{"failure.x": "A"}', 'b.json': '{"failure.x": "B"}' }, /another area/],
  ])('refuses %j', (files, fault) => {
    expect(() => readFiles(files)).toThrow(fault);
  });
});

describe('the check', () => {
  const english = parsed({ 'a.title': 'A', 'a.kind.elf': 'Elf', 'failure.full': 'Full.' });
  const sources = ["t('a.title'); t(`a.kind.${kind}`);", "KINDS = ['elf']; fail('full');"];

  test('passes a catalog that the code uses, all and only', () => {
    expect(usageFaults(english, sources)).toEqual([]);
  });

  test('follows an id that is built from another', () => {
    const built = [...sources, 'const id = `${kind}-armed`;'];
    expect(usageFaults({ ...english, 'a.kind.elf-armed': 'x' }, built)).toEqual([]);
  });

  test.each([
    ["t('a.gone')", 'a.gone'],
    ['<Sentence\n key="a.gone" />', 'a.gone'],
    ["fail('gone', { size })", 'failure.gone'],
    ["notice('gone')", 'notice.gone'],
  ])('finds what %s misses', (call, key) => {
    expect(usageFaults(english, [...sources, call])).toEqual([`${key} is missing.`]);
  });

  test.each(['a.spare', 'a.kind.orc', 'failure.spare'])('finds that %s is unused', (key) => {
    expect(usageFaults({ ...english, [key]: 'x' }, sources)).toEqual([`${key} is unused.`]);
  });

  test.each([
    [{ a: '<b>{name}</b>: {n, number} gün' }, []],
    [{}, ['a is missing.']],
    [{ a: '<b>{name}</b> {n}', b: 'x' }, ['b is unused.']],
    [{ a: '<b>{ad}</b> {n}' }, ['a lacks {name}.', 'a has no {ad} in English.']],
    [{ a: '{name} {n}' }, ['a lacks <b>.']],
    [{ a: '<b>{name, number}</b> {n}' }, ['a cannot count by {name}.']],
  ])('finds in the translation %j: %j', (translation, faults) => {
    const original = parsed({ a: '<b>{name}</b> has {n, plural, one {# day} other {# days}}' });
    expect(translationFaults(original, parsed(translation))).toEqual(faults);
  });
});
