import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bySlot } from '../battle/hero.ts';
import { NPC_LEVELS } from '../games/arena/players.ts';
import type { MatchRecord } from '../games/arena/record.ts';
import { itemAt } from '../shared/lists.ts';
import { parseName } from '../shared/names.ts';
import { bySide, SIDES } from '../shared/sides.ts';
import { anySetup } from '../testing/arena.ts';
import { seeded } from '../testing/properties.ts';
import { Ledger } from './ledger.ts';
import { formatLogLine, parseLogLine } from './log-line.ts';
import { formatLogIso, formatLogTime } from './log-time.ts';
import { createSummaryReader } from './summary.ts';
import { lookUpTime, parseTimeQuery } from './time-query.ts';
import { UsualLineReader } from './usual-line.ts';
import { finish } from '../shared/work.ts';

const AWKWARD = [...'\\<>|;,= 0a', 'Draw', ' win', ';winner=2', '<1/1/1/1/1/2020>', 'ỏ', '🐉'];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 });

function namesOf(text: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return text
    .map(parseName)
    .filter((name) => name.ok)
    .map((name) => name.value);
}

function recordsWith(name: fc.Arbitrary<string>): fc.Arbitrary<MatchRecord> {
  const side = fc.constantFrom(...SIDES);
  const eightNames = fc.array(name, { minLength: 8, maxLength: 8 });
  const seconds = fc.integer({ min: 0, max: 2 ** 33 });
  return fc
    .record(
      {
        time: fc.record({
          epochMs: seconds.map((count) => count * 1000),
          offset: fc.integer({ min: -720, max: 840 }),
        }),
        names: eightNames,
        setup: anySetup,
        npc: fc.record({ side, level: fc.constantFrom(...NPC_LEVELS) }),
        rosterHash: fc.stringMatching(/^[0-9a-f]{16}$/),
        playerIds: fc.constantFrom(
          { a: '0123456789ab', b: undefined },
          { a: undefined, b: 'ba9876543210' },
          { a: '0123456789ab', b: 'ba9876543210' },
        ),
        draft: fc.record({ first: side, steps: eightNames }),
      },
      { requiredKeys: ['time', 'names', 'setup'] },
    )
    .map(({ names, setup, ...rest }) => {
      const own = { a: names.slice(0, 4), b: names.slice(4) };
      const teams = bySide((one) =>
        bySlot((slot) => ({ ...setup.teams[one][slot], name: itemAt(own[one], slot) })),
      );
      return { ...rest, players: bySide((one) => itemAt(own[one], 3)), setup: { ...setup, teams } };
    });
}

const anyRecord = recordsWith(namesOf(fc.oneof(awkwardText, fc.string({ unit: 'binary' }))));
const anyLine = anyRecord.map(formatLogLine);
const plainLine = recordsWith(fc.constantFrom('Ti', 'Naga Siren', 'Hỏa, 2nd')).map(formatLogLine);

const mangledLine = fc
  .tuple(plainLine, fc.nat(), fc.nat(3), fc.oneof(awkwardText, fc.string({ maxLength: 2 })))
  .map(([line, place, cut, text]) => {
    const at = place % line.length;
    return line.slice(0, at) + text + line.slice(at + cut);
  });

function createUsualLineReader() {
  const reader = new UsualLineReader();
  return (line: string, id: number) => {
    const bytes = Buffer.from(line);
    return reader.read(bytes, 0, bytes.length, id);
  };
}

it('reads back whatever it writes', () => {
  fc.assert(
    fc.property(anyRecord, (record) => {
      const parsed = parseLogLine(formatLogLine(record));
      expect(parsed.ok && parsed.value.replay).toEqual({ ok: true, value: record });
    }),
    seeded(),
  );
});

it('takes the quick way through each line that needs no escape', () => {
  const readUsual = createUsualLineReader();
  fc.assert(
    fc.property(plainLine, (line) => readUsual(line, 0) !== undefined),
    seeded(),
  );
});

it('reads the same the quick way as the full way', () => {
  const [readUsual, readFull] = [createUsualLineReader(), createSummaryReader()];
  fc.assert(
    fc.property(fc.oneof(plainLine, mangledLine, anyLine), (line) => {
      const [usual, full] = [readUsual(line, 7), readFull(line)];
      if (usual) expect(full.ok && { id: 7, piece: 0, ...full.value }).toEqual(usual);
    }),
    seeded(2000),
  );
});

it('accounts for any text as matches, an unreadable line or a blank', () => {
  fc.assert(
    fc.property(fc.oneof(mangledLine, fc.string({ unit: 'binary' })), (line) => {
      const ledger = new Ledger(() => undefined);
      ledger.addLine(line, 0);
      const blank = line.replaceAll('\u001a', '').trim() === '';
      expect(ledger.matches + ledger.unreadable > 0).toBe(!blank);
      if (parseLogLine(line).ok) expect(ledger.matches).toBe(1);
    }),
    seeded(500),
  );
});

it('loses only the torn record where a whole one is joined to it', () => {
  fc.assert(
    fc.property(anyLine, fc.nat(), anyLine, (torn, place, whole) => {
      const matches = [];
      const ledger = new Ledger((match) => matches.push(match));
      ledger.addLine(torn.slice(0, 1 + (place % (torn.length - 1))) + whole, 0);
      const expected = createSummaryReader()(whole);
      expect([ledger.unreadable, matches]).toMatchObject([1, [expected.ok && expected.value]]);
    }),
    seeded(),
  );
});

it('finds a match by each way in which its time is shown', () => {
  fc.assert(
    fc.property(anyLine, (line) => {
      const read = createSummaryReader()(line);
      if (!read.ok) throw new Error(read.error.message);
      for (const time of [line.slice(0, 21), formatLogTime(read.value), formatLogIso(read.value)]) {
        const query = parseTimeQuery(time);
        expect(query.ok && finish(lookUpTime([read.value], query.value)).found).toEqual([
          read.value,
        ]);
      }
    }),
    seeded(),
  );
});
