import { expect, test } from 'vitest';
import type { Encoding } from '../shared/decode-text.ts';
import { csvConventionOf } from '../shared/spreadsheet.ts';
import { editRoster, type RosterEdit } from './edit.ts';
import { checkTypedHero, FIELDS, fieldsOf } from './fields.ts';
import { formatRosterCsv } from './format.ts';
import { rosterHash } from './hash.ts';
import { namedInUnreadRows, planImport } from './import.ts';
import { parseRoster, parseRosterFile } from './parse.ts';
import { encode } from './text-file.ts';

const AXE = { name: 'Axe', element: 'Fire', health: 10, attack: 2, defense: 3, speed: 4 } as const;
const BOW = { name: 'Bow', element: 'Wood', health: 1.5, attack: 1, defense: 1, speed: 1 } as const;
const A = 'Axe;Fire;10;2;3;4';
const NOTED = 'Name,Element,Health,Attack,Defense,Speed,Notes\n';
const add = (name = 'Bow'): RosterEdit => ({ kind: 'add', hero: { ...BOW, name } });
const change = (after: object): RosterEdit => ({
  kind: 'change',
  changes: [{ before: AXE, after: { ...AXE, ...after } }],
});

function edited(text: string, edit: RosterEdit, encoding: Encoding = 'utf-8') {
  return editRoster(parseRosterFile(encode(text, encoding)).value, edit);
}

test.each<[string, string, RosterEdit, string]>([
  ['adds to an empty file', '', add(), 'Bow;Wood;1.5;1;1;1\n'],
  ['ends the last line first', `# a\r\n${A}`, add(), `# a\r\n${A}\r\nBow;Wood;1.5;1;1;1\r\n`],
  [
    'keeps the separator and the mark',
    'C\tKim\t2,5\t1\t1\t1\r',
    add(),
    'C\tKim\t2,5\t1\t1\t1\rBow\tWood\t1,5\t1\t1\t1\r',
  ],
  [
    'keeps the columns',
    'hp,hero,no,type,atk,def,spd\n',
    add('a, b'),
    'hp,hero,no,type,atk,def,spd\n1.5,"a, b",,Wood,1,1,1\n',
  ],
  ['quotes a name that looks like a comment', '', add('#1'), '"#1";Wood;1.5;1;1;1\n'],
  [
    'changes only the field',
    ' Axe ; hoả ; 10.00 ;2;3; 4 # fast\n',
    change({ speed: 9 }),
    ' Axe ; hoả ; 10.00 ;2;3; 9 # fast\n',
  ],
  ['changes the case of a name', A, change({ name: 'AXE' }), 'AXE;Fire;10;2;3;4'],
  ['removes a line', `# a\n${A}\nbad;1\n`, { kind: 'remove', hero: AXE }, '# a\nbad;1\n'],
  [
    'mends a field',
    'Axe; Ice; 10;2;3;4\r\n',
    { kind: 'mend', line: 1, hero: AXE },
    'Axe; Fire; 10;2;3;4\r\n',
  ],
  ['mends a short line', 'Axe;Fire\n', { kind: 'mend', line: 1, hero: AXE }, `${A}\n`],
  ['drops a problem', `${A}\nbad\n#`, { kind: 'drop-line', line: 2 }, `${A}\n#`],
  [
    'mends a header',
    'hero;type;hp;atk;x;spd\n',
    { kind: 'name-columns', line: 1, columns: FIELDS },
    'hero;type;hp;atk;defense (x);spd\n',
  ],
  [
    'takes a column from one heading, and adds one that the file lacks',
    'No,Name,Element,HP,Attack,Power,Speed\n',
    {
      kind: 'name-columns',
      line: 1,
      columns: [null, 'name', 'element', 'health', null, 'attack', 'speed', 'defense'],
    },
    'No,Name,Element,HP,(Attack),attack (Power),Speed,defense\n',
  ],
  [
    'erases nothing of a row with too many fields',
    `${NOTED}Axe,Fire,10,2,3,5,4,my note\n`,
    { kind: 'mend', line: 2, hero: AXE },
    `${NOTED}Axe,Fire,10,2,3,4,"4,my note"\n`,
  ],
  [
    'writes the rest of the row as the player left it',
    `${NOTED}Axe,Fire,10,2,3,5,4,my note\n`,
    { kind: 'mend', line: 2, hero: AXE, rest: 'my note' },
    `${NOTED}Axe,Fire,10,2,3,4,my note\n`,
  ],
  [
    'keeps a note that slid into the place of a stat',
    `${NOTED}Axe,Fire,10,2,my note\n`,
    { kind: 'mend', line: 2, hero: AXE },
    `${NOTED}Axe,Fire,10,2,3,4,my note\n`,
  ],
  [
    'keeps surplus fields as a comment',
    `${A};7`,
    { kind: 'mend', line: 1, hero: AXE },
    `${A};"# 7"`,
  ],
  [
    'keeps the player’s own columns of a short row',
    `No,${NOTED}7,Axe,Fire\n`,
    { kind: 'mend', line: 2, hero: AXE },
    `No,${NOTED}7,Axe,Fire,10,2,3,4,\n`,
  ],
  [
    'makes a hero of a line that was taken for a comment',
    '#1;Fire;10;2;3;4',
    { kind: 'mend', line: 1, hero: { ...AXE, name: '#1' } },
    '"#1";Fire;10;2;3;4',
  ],
  [
    'keeps a note of several lines',
    `${NOTED}Axe,Fire,10,2,3,4,"a\nb"\r\n#`,
    change({ speed: 9 }),
    `${NOTED}Axe,Fire,10,2,3,9,"a\nb"\r\n#`,
  ],
  [
    'removes a note of several lines with its hero',
    `${NOTED}Axe,Fire,10,2,3,4,"a\n\nb"\r\n#`,
    { kind: 'remove', hero: AXE },
    `${NOTED}#`,
  ],
  [
    'merges',
    `${A}\n#\n`,
    { kind: 'merge', heroes: [BOW, { ...AXE, health: 7 }] },
    'Axe;Fire;7;2;3;4\n#\nBow;Wood;1.5;1;1;1\n',
  ],
])('an edit %s', (_, before, edit, after) => {
  expect(edited(before, edit).value.bytes).toEqual(encode(after, 'utf-8'));
});

test.each<[Encoding, string, string, Encoding]>([
  ['utf-16le', '\uFEFF#é\n', 'Việt', 'utf-16le'],
  ['utf-16be', '\uFEFF#é\n', 'Việt', 'utf-16be'],
  ['windows-1252', '#é\n', 'Zoë €', 'windows-1252'],
  ['windows-1252', '#é\n', 'Việt', 'utf-8'],
  ['windows-1252', '#é\n', 'Ã©', 'utf-8'],
])('a %s file %j given %s is then %s', (encoding, text, name, after) => {
  expect(edited(text, add(name), encoding).value).toEqual({
    bytes: encode(`${text}${name};Wood;1.5;1;1;1\n`, after),
    becameUtf8: encoding !== after,
  });
});

test.each<[string, RosterEdit, string]>([
  [A, add('AXE'), 'name-taken'],
  [`${A}\nBow;Wood;1;1;1;1`, change({ name: 'bow' }), 'name-taken'],
  ['Axe;Fire;11;2;3;4', change({ speed: 9 }), 'conflict'],
  ['', { kind: 'remove', hero: AXE }, 'conflict'],
  [A, { kind: 'drop-line', line: 1 }, 'conflict'],
  ['#'.repeat(5_000_000), add(), 'too-large'],
])('refusal %#', (text, edit, code) => {
  expect(edited(text, edit).error.code).toBe(code);
});

test('an import is sorted into added, changed, unchanged and absent', () => {
  const [same, gone, renamed] = ['Same', 'Gone', 'AXE'].map((name) => ({ ...AXE, name }));
  expect(planImport([AXE, same, gone], [renamed, same, BOW])).toEqual({
    added: [BOW],
    changed: [{ before: AXE, after: renamed }],
    unchanged: [same],
    absent: [gone],
  });
});

test.each([
  ['Axe;Ice;10;2;3;4', ['Axe']],
  ['axe;Fire;10', ['Axe']],
  ['Zed;Fire;1;1;1;1\nAxe,Fire,10,2,3,4', ['Axe']],
  [`${NOTED}Axe,,,,,`, ['Axe']],
  [`${NOTED}Zed,Ice,1,1,1,1,Axe`, []],
  ['No,Who,Element,Health,Attack,Defense,Speed\n1,Axe,Fire,1,1,1,1', ['Axe']],
  ['#1 Fan;Fire;1;1;1;1', ['#1 Fan']],
  ['Axe\n# Axe;Fire;1;1;1;1', []],
])('replacing a list with %j keeps %j', (text, names) => {
  const mine = [AXE, BOW, { ...AXE, name: '#1 Fan' }];
  const kept = namedInUnreadRows(parseRosterFile(text).value, mine);
  expect(kept.map(({ name }) => name)).toEqual(names);
});

test.each([
  ['2.125', '.', 2.13],
  ['2,125', ',', 2.13],
  ['2,5', '.', 2.5],
  ['2,125', '.', undefined],
  ['1.200', ',', undefined],
] as const)('%s, typed where the decimal mark is %j, is %s', (defense, mark, value) => {
  expect(checkTypedHero({ ...fieldsOf(AXE, mark), defense }, mark).hero?.defense).toBe(value);
});

test('a typed name must be visible', () => {
  expect(checkTypedHero({ ...fieldsOf(AXE, '.'), name: '\u200B' }, '.').hero).toBeNull();
});

test.each([
  ['en-US', 'Bow,Wood,1.5,1,1,1'],
  ['tr-TR', 'Bow;Wood;1,5;1;1;1'],
  ['vi', 'Bow;Wood;1,5;1;1;1'],
  ['es-MX', 'Bow,Wood,1.5,1,1,1'],
  ['de-CH', 'Bow;Wood;1.5;1;1;1'],
  ['de-DE@euro', 'Bow;Wood;1,5;1;1;1'],
  ['c', 'Bow,Wood,1.5,1,1,1'],
])('on a system in %s a hero is exported as %s', (locale, row) => {
  expect(formatRosterCsv([BOW], csvConventionOf(locale)).split('\r\n')[1]).toBe(row);
});

test.each(['=1+1', '+1', '-x', '@a', "'=1"])('%s is exported as text', (name) => {
  expect(formatRosterCsv([{ ...AXE, name }], csvConventionOf('en-US'))).toContain(
    `\r\n'${name},Fire,`,
  );
});

test('the hash follows the heroes, not their spelling', () => {
  const hashOf = (text: string) => rosterHash(parseRoster(text).value.heroes);
  expect(hashOf('# a\nAxe, hoa, 10.0, 2, 3, 4')).toBe(hashOf(A));
  expect(hashOf(`${A}.01`)).not.toBe(hashOf(A));
});
