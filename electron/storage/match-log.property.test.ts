import fc from 'fast-check';
import * as fs from 'node:fs';
import { expect, it } from 'vitest';
import { formatLogLine } from '../../core/history/log-line.ts';
import { BARE_LINE, FULL_LINE, FULL_RECORD, totalsOf } from '../../core/testing/log-samples.ts';
import { seeded } from '../../core/testing/properties.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { MatchLog } from './match-log.ts';

const PIECES = [FULL_LINE, BARE_LINE, FULL_LINE.slice(0, 60), '\n', '\r', '\r\n', '\0', '\uFEFF'];
const anyBytes = fc.oneof(
  fc.constantFrom(...PIECES).map((text) => Buffer.from(text)),
  fc.constantFrom(Buffer.of(0xff, 0xfe), Buffer.of(0xfe, 0xff)),
  fc.uint8Array(),
);

it('reads any bytes the same in steps as at once, and finds the match that follows them', async () => {
  const folder = new DataFolder(temporaryFolder());
  await fc.assert(
    fc.asyncProperty(fc.array(anyBytes), async (pieces) => {
      const log = new MatchLog(folder);
      fs.writeFileSync(log.path, '');
      for (const piece of [...pieces, `\n${FULL_LINE.replace('2021', '2030')}\n`]) {
        fs.appendFileSync(log.path, piece);
        await log.read();
      }
      const history = await log.read();
      expect(history).toEqual(await new MatchLog(folder).read());
      expect(history.matches[0]?.clockMs).toBe(Date.UTC(2030, 5, 14, 13, 5, 9));
      for (const match of history.matches) expect(await log.match(match)).toBeDefined();
    }),
    seeded(100),
  );
});

const anyRecord = fc
  .record({ hour: fc.nat(5), a: fc.constantFrom('Ti', 'Teo'), b: fc.constantFrom('NPC', 'Ann') })
  .map(({ hour, a, b }) => ({
    ...FULL_RECORD,
    players: { a, b },
    time: { ...FULL_RECORD.time, epochMs: FULL_RECORD.time.epochMs + hour * 3_600_000 },
  }));
const anyChange = fc.constantFrom('play', 'play', 'reveal', 'append', 'append unended', 'replace');

it('keeps its totals and its list equal to those of the matches shown, whatever befalls it', async () => {
  const folder = new DataFolder(temporaryFolder(), { ...fs, fsyncSync: () => undefined });
  const figures = (totals) => ({
    standings: totals.standings,
    careers: ['Ti', 'Teo', 'Ann'].map((name) => totals.careerOf(name)),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(anyChange, anyRecord)), async (changes) => {
      const log = new MatchLog(folder);
      fs.writeFileSync(log.path, '');
      let [lines, watched] = [[], -1];
      for (const [step, [change, played]] of changes.entries()) {
        const record = {
          ...played,
          time: { ...played.time, epochMs: played.time.epochMs + step * 1000 },
        };
        const line = formatLogLine(record);
        if (change === 'reveal') {
          log.reveal();
          watched = -1;
        } else if (change === 'replace') {
          log.reveal();
          fs.writeFileSync(log.path, `${' '.repeat(step + 1)}${line}\n`);
          [lines, watched] = [[line], -1];
        } else {
          if (change === 'play') log.appendWatched(record);
          else fs.appendFileSync(log.path, change === 'append' ? `\n${line}\n` : `\n${line}`);
          if (change === 'play') watched = lines.length;
          lines.push(line);
        }
        const shown = lines.filter((_, place) => place !== watched);
        expect(figures(await log.totals())).toEqual(figures(totalsOf(shown)));
        expect((await log.read()).matches).toHaveLength(shown.length);
      }
    }),
    seeded(40),
  );
});
