import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { describe, expect, it, vi } from 'vitest';
import { MAX_LOG_BYTES, MAX_LOG_LINE_BYTES } from '../../core/history/limits.ts';
import { formatLogLine } from '../../core/history/log-line.ts';
import { formatLogIso } from '../../core/history/log-time.ts';
import { BARE_LINE, FULL_LINE, FULL_RECORD, sampleLog } from '../../core/testing/log-samples.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { MatchLog } from './match-log.ts';

vi.mock('node:fs/promises', { spy: true });

const FULL = FULL_LINE.replace('<Teo>', '<Téo>');
const TWO = `${BARE_LINE}\r\n${FULL}\r\n`;
const utf16 = (text: string): Buffer => Buffer.from(`\uFEFF${text}`, 'utf16le');

function openLog(content?: string | Uint8Array): { log: MatchLog; folder: DataFolder } {
  const folder = new DataFolder(temporaryFolder());
  const log = new MatchLog(folder);
  if (content !== undefined) fs.writeFileSync(log.path, content);
  return { log, folder };
}

async function opponents(log: MatchLog): Promise<string[]> {
  return (await log.read()).matches.map(({ players }) => players.b);
}

async function problemLines(log: MatchLog): Promise<number[]> {
  return (await log.read()).problems.map(({ line }) => line);
}

describe('reading', () => {
  it.each<[string, string | Uint8Array, number[]]>([
    ['LF', `${BARE_LINE}\n${FULL}\n`, []],
    ['CRLF', TWO, []],
    ['CR', `${BARE_LINE}\r${FULL}\r`, []],
    ['no final line end', TWO.trim(), []],
    ['blank lines', `\n${BARE_LINE}\r\n \t\r\n\n${FULL}\n\n`, []],
    ['a byte order mark on each part', `\uFEFF${FULL}\n\uFEFF${BARE_LINE}\n\u001a`, []],
    ['two records on one line', `${BARE_LINE}\uFEFF${FULL}\n`, []],
    ['UTF-16', utf16(TWO), []],
    ['UTF-16, big-endian', utf16(TWO).swap16(), []],
    [
      'UTF-8 after UTF-16',
      Buffer.concat([utf16(`${FULL}\r\n`), Buffer.from(`\n${BARE_LINE}`)]),
      [],
    ],
    ['Windows-1252', Buffer.from(TWO, 'latin1'), []],
    ['a title', `My matches\r\n\r\n${TWO}`, [1]],
    ['a torn last line', `${TWO}<9${FULL.slice(2, 99)}`, [3]],
    ['a torn line joined to a whole one', `${BARE_LINE}\n${FULL.slice(0, 99)}${FULL}\n`, [2]],
    ['the zeros that a power cut leaves', `${BARE_LINE}\n\0\0\0\0${FULL}\n`, [2]],
    ['a line past the limit', `${BARE_LINE}\n${'x'.repeat(MAX_LOG_LINE_BYTES + 1)}\n${FULL}`, [2]],
    ['a line of megabytes', `${BARE_LINE}\n${' '.repeat(3e6)}${FULL}\n${FULL}\n?`, [2, 4]],
  ])('takes %s, before and after an append', async (_, content, problems) => {
    const { log } = openLog(content);
    expect(await opponents(log)).toEqual(['Téo', 'NPC']);
    expect(await problemLines(log)).toEqual(problems);
    for (const { id, piece, ...summary } of (await log.read()).matches) {
      expect((await log.match({ id, piece }))?.summary).toEqual(summary);
    }
    log.append(FULL_RECORD);
    expect(await opponents(log)).toEqual(['Teo', 'Téo', 'NPC']);
    expect(await problemLines(log)).toEqual(problems);
  });

  it('reads a log of many chunks to its last line', async () => {
    const { log } = openLog(`${sampleLog(5000).join('\r\n')}\r\n?`);
    const { matches } = await log.read();
    expect(matches).toHaveLength(5000);
    expect(await problemLines(log)).toEqual([5001]);
    expect((await log.match(matches[0]))?.replay.ok).toBe(true);
  });

  it('orders by instant across the end of summer time, and keeps each time as written', async () => {
    const at = (time: string, offset: string): string =>
      FULL_LINE.replace('13/05/09/14/06', `${time}/31/10`).replace('+07:00', offset);
    const { log } = openLog([at('02/10/00', '+01:00'), at('02/50/00', '+02:00')].join('\n'));
    expect((await log.read()).matches.map(formatLogIso)).toEqual([
      '2021-10-31T02:10:00+01:00',
      '2021-10-31T02:50:00+02:00',
    ]);
  });

  it('counts every unreadable line, and lists the first thousand without control characters', async () => {
    const { unreadable, problems } = await openLog('\u001b[2J\n'.repeat(1500)).log.read();
    expect([unreadable, problems.length, problems[0]?.excerpt]).toEqual([1500, 1000, '\uFFFD[2J']);
  });

  it('refuses a file past the limit, and still appends to it', async () => {
    const { log } = openLog('');
    fs.truncateSync(log.path, MAX_LOG_BYTES + 1);
    expect((await log.read()).refusal.message).toContain('the limit is 500,000,000 bytes');
    expect(log.append(FULL_RECORD).ok).toBe(true);
  });

  it('creates no file', async () => {
    const { log } = openLog();
    expect(await log.read()).toMatchObject({ matches: [], unreadable: 0, refusal: undefined });
    expect(fs.existsSync(log.path)).toBe(false);
  });
});

describe('a glimpse', () => {
  const LINES = sampleLog(4000);

  it('gives the newest matches of a long log, which open before the rest is read', async () => {
    const { log } = openLog(`${LINES.join('\n')}\n`);
    log.appendWatched({ ...FULL_RECORD, time: { epochMs: Date.UTC(2030, 0), offset: 0 } });
    const glimpse = await log.glimpse();
    expect(glimpse.length).toBeGreaterThan(50);
    expect((await log.match(glimpse[0]))?.replay.ok).toBe(true);
    expect(glimpse).toEqual((await log.read()).matches.slice(0, glimpse.length));
  });

  it('is not given of a short log, or of one that has been read', async () => {
    expect(await openLog(TWO).log.glimpse()).toEqual([]);
    const { log } = openLog(LINES.join('\n'));
    await log.read();
    expect(await log.glimpse()).toEqual([]);
  });
});

describe('the totals', () => {
  const at = (year: number) => ({
    ...FULL_RECORD,
    time: { epochMs: Date.UTC(year, 0), offset: 0 },
  });
  const LINES = sampleLog(100);

  it.each([
    ['in order', LINES],
    ['joined out of order', [...LINES.slice(50), ...LINES.slice(0, 50)]],
    ['with a match from a clock that ran ahead', [...LINES, formatLogLine(at(9000))]],
  ])('take a new match in without reading again a log %s', async (_, lines) => {
    const { log } = openLog(`${lines.join('\n')}\n`);
    const winsAfter = async (year: number) => {
      log.append(at(year));
      return (await log.totals()).standingOf('Ti').win;
    };
    const wins = await winsAfter(2025);
    // Behind the totals' back: a second reading would miss these matches.
    fs.writeFileSync(log.path, 'x'.repeat(10_000), { flag: 'r+' });
    expect([await winsAfter(2026), await winsAfter(2027)]).toEqual([wins + 1, wins + 2]);
  });
});

describe('a log that changes', () => {
  it('takes a line that another program writes in two parts', async () => {
    const { log } = openLog(FULL.slice(0, 50));
    expect(await problemLines(log)).toEqual([1]);
    fs.appendFileSync(log.path, `${FULL.slice(50)}\n`);
    expect([await opponents(log), await problemLines(log)]).toEqual([['Téo'], []]);
  });

  it.each([
    ['a shorter one', `${BARE_LINE}\n`, ['NPC']],
    ['one of the same size', TWO.replace('NPC', 'Ann'), ['Téo', 'Ann']],
    ['a longer one', `${FULL_LINE}\n${TWO}`, ['Téo', 'Teo', 'NPC']],
  ])('is read again when replaced by %s', async (_, content, expected) => {
    const { log } = openLog(TWO);
    fs.utimesSync(log.path, 1, 1);
    await log.read();
    fs.writeFileSync(log.path, content);
    expect(await opponents(log)).toEqual(expected);
  });

  it('lists a match that could not be saved, once, before and after the retry', async () => {
    const { log, folder } = openLog();
    fs.mkdirSync(log.path);
    expect(log.append(FULL_RECORD).ok).toBe(false);
    const { matches, refusal } = await log.read();
    expect(refusal.message).toContain('not a file');
    expect((await log.match(matches[0]))?.replay).toEqual({
      ok: true,
      value: FULL_RECORD,
    });
    fs.rmdirSync(log.path);
    folder.retry();
    expect(await opponents(log)).toEqual(['Teo']);
    expect(fs.readFileSync(log.path, 'utf8')).toBe(`${FULL_LINE}\n`);
  });

  it('counts the totals again once another program has let go of the file', async () => {
    const { log } = openLog(`${FULL_LINE}\n`);
    vi.mocked(open).mockRejectedValueOnce(Object.assign(new Error('held'), { code: 'EBUSY' }));
    expect((await log.totals()).standingOf('Ti').win).toBe(0);
    expect((await log.totals()).standingOf('Ti').win).toBe(1);
  });

  it('saves a watched match at once, and lists it when it is revealed', async () => {
    const { log, folder } = openLog(`${FULL_LINE}\n`);
    log.appendWatched(FULL_RECORD);
    fs.appendFileSync(log.path, `${FULL}\n`);
    expect(await opponents(new MatchLog(folder))).toEqual(['Téo', 'Teo', 'Teo']);
    expect(await opponents(log)).toEqual(['Téo', 'Teo']);
    log.reveal();
    expect(await opponents(log)).toEqual(['Téo', 'Teo', 'Teo']);
  });

  it('counts each line once when reads overlap appends', async () => {
    const { log } = openLog(TWO);
    const reads = [1, 2, 3].map(() => log.append(FULL_RECORD).ok && log.read());
    await Promise.all(reads);
    expect(await opponents(log)).toEqual(['Teo', 'Teo', 'Teo', 'Téo', 'NPC']);
  });
});
