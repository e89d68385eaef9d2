import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ELEMENTS } from '../battle/elements.ts';
import { STAT_LIMITS, type Stat } from '../battle/hero.ts';
import { nameKey } from '../shared/names.ts';
import { csvConventionOf } from '../shared/spreadsheet.ts';
import { seeded } from '../testing/properties.ts';
import { editRoster, type RosterEdit } from './edit.ts';
import { FIELDS, parseHeroName } from './fields.ts';
import { formatField, formatRoster, formatRosterCsv } from './format.ts';
import { heroListSchema } from './hero-schema.ts';
import { parseRoster, parseRosterFile } from './parse.ts';
import { decodeFile, encode, rewriteFile } from './text-file.ts';

const AWKWARD = [
  ...'"\'#=+-@,;|. \t\r\n1é\u037E\u0338',
  'sep=',
  'Fire',
  'name',
  'hp',
  'atk',
  '1,200',
  '__proto__',
];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 });
const anyName = fc
  .oneof(awkwardText, fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }))
  .map((text) => parseHeroName(text).value)
  .filter((name) => name !== undefined);
const anyStat = (stat: Stat) =>
  fc
    .integer({ min: STAT_LIMITS[stat].min * 100, max: STAT_LIMITS[stat].max * 100 })
    .map((hundredths) => hundredths / 100);
const anyHero = fc.record({
  name: anyName,
  element: fc.constantFrom(...ELEMENTS),
  health: anyStat('health'),
  attack: anyStat('attack'),
  defense: anyStat('defense'),
  speed: anyStat('speed'),
});
const anyHeroes = (minLength = 0) =>
  fc.uniqueArray(anyHero, { minLength, selector: ({ name }) => nameKey(name) });

test.each([
  ['a clean list', formatRoster],
  ['an English export', (heroes) => formatRosterCsv(heroes, csvConventionOf('en-US'))],
  ['a Turkish export', (heroes) => formatRosterCsv(heroes, csvConventionOf('tr-TR'))],
])('%s reads back as the same heroes', (_, format) => {
  fc.assert(
    fc.property(anyHeroes(), (heroes) => {
      expect(parseRoster(encode(format(heroes), 'utf-8')).value).toEqual({
        heroes,
        problems: [],
        notices: [],
      });
    }),
    seeded(),
  );
});

test('arbitrary bytes give valid heroes, printable messages, and the same bytes again', () => {
  const awkwardFile = fc
    .array(fc.oneof(awkwardText, fc.constant(';Fire;1;2;3;4\n')))
    .map((parts) => encode(parts.join(''), 'utf-8'));
  const mark = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  fc.assert(
    fc.property(mark, fc.oneof(fc.uint8Array({ size: 'medium' }), awkwardFile), (start, rest) => {
      const bytes = Uint8Array.from([...start, ...rest]);
      const { heroes, problems, notices } = parseRoster(bytes).value;
      expect(v.is(heroListSchema, heroes)).toBe(true);
      for (const { message } of [...problems, ...notices]) expect(message).not.toMatch(/\p{Cc}/u);
      const file = decodeFile(bytes);
      expect(rewriteFile(file, { replaced: [], appended: [] }).bytes).toEqual(bytes);
      const everyLine = { line: 1, lineCount: file.lines.length, text: null };
      const { length } = rewriteFile(file, { replaced: [everyLine], appended: [] }).bytes;
      expect(length - file.markLength).toBe(
        file.encoding.startsWith('utf-16') ? bytes.length % 2 : 0,
      );
    }),
    seeded(500),
  );
});

const anyStyle = fc.record({
  separator: fc.constantFrom(';', '\t', ','),
  padding: fc.constantFrom('', ' '),
  mark: fc.constantFrom('.', ','),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be'),
  columns: fc.shuffledSubarray([...FIELDS], { minLength: FIELDS.length }),
  filler: fc.constantFrom('', '# a comment', 'a problem 1 2 3 4'),
});

test('an edit leaves all other lines byte for byte', () => {
  fc.assert(
    fc.property(anyHeroes(2), anyStyle, fc.nat(), ([other, ...heroes], style, choice) => {
      const { separator, padding, lineEnd, encoding, columns, filler } = style;
      const mark = separator === ',' ? '.' : style.mark;
      const rows = heroes.map((hero) =>
        columns.map((field) => formatField(hero, field, mark)).join(separator + padding),
      );
      const lines = [`\uFEFF${columns.join(separator)}`, ...rows.flatMap((row) => [row, filler])];
      const bytesOf = (part: string[]) =>
        encode(part.map((line) => line + lineEnd).join(''), encoding);
      const file = parseRosterFile(bytesOf(lines)).value;
      const index = choice % heroes.length;
      const [above, below] = [lines.slice(0, 1 + 2 * index), lines.slice(2 + 2 * index)];

      const cases: [RosterEdit, string[], string[], unknown[]][] = [
        [{ kind: 'add', hero: other }, lines, [], [...heroes, other]],
        [{ kind: 'remove', hero: heroes[index] }, above, below, heroes.toSpliced(index, 1)],
        [
          { kind: 'change', changes: [{ before: heroes[index], after: other }] },
          above,
          below,
          heroes.with(index, other),
        ],
      ];
      for (const [edit, head, tail, expected] of cases) {
        const { bytes } = editRoster(file, edit).value;
        expect(bytes.slice(0, bytesOf(head).length).join()).toBe(bytesOf(head).join());
        expect(bytes.slice(bytes.length - bytesOf(tail).length).join()).toBe(bytesOf(tail).join());
        expect(parseRoster(bytes).value.heroes).toEqual(expected);
      }
    }),
    seeded(),
  );
});
