import { describe, expect, it } from 'vitest';
import { BARE_LINE, FULL_LINE, FULL_RECORD } from '../testing/log-samples.ts';
import { formatLogLine, parseLogLine, type LoggedMatch } from './log-line.ts';
import { formatLogIso } from './log-time.ts';

function read(line: string): LoggedMatch {
  const parsed = parseLogLine(line);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

describe('a full line', () => {
  it('is written as documented', () => {
    expect(formatLogLine(FULL_RECORD)).toBe(FULL_LINE);
  });

  it('names the NPC, the roster and the steps of a Draft', () => {
    const steps = ['Ursa', 'A|B', 'Sniper', 'Troll', 'Trasex', 'Lanaya', 'Naga Siren', 'Luna'];
    const record = {
      ...FULL_RECORD,
      npc: { side: 'b', level: 'master' },
      rosterHash: '0123abcd',
      draft: { first: 'b', steps },
    } as const;
    const line = formatLogLine(record);
    expect(line).toContain(';npc=2;level=master;roster=0123abcd;first=2;draft=Ursa|A\\|B|Sniper|');
    expect(read(line).replay).toEqual({ ok: true, value: record });
    expect(read(line).summary.drafted).toBe(true);
  });

  it.each([
    ['as written', FULL_LINE],
    ['with keys that are not known', FULL_LINE.replace(';rules', ';mood=calm;x=\\;winner=2;rules')],
    ['with its keys in another order', FULL_LINE.replace(/(;winner=1)(.*)>$/, '$2$1>')],
    ['with no winner key', FULL_LINE.replace(';winner=1', '')],
    ['with no health left', FULL_LINE.replace(/;left=[^;]*/, '')],
    ['whose first part disagrees with the winner key', FULL_LINE.replace('Ti win', 'Teo win')],
    ['with trailing zeros', FULL_LINE.replace('389.5', '389.50').replace(';1.5;', ';1.500;')],
    ['with spaces', ` ${FULL_LINE.replace(/[;|=>]/g, ' $& ')}`],
    ['after a byte order mark', `\uFEFF${FULL_LINE}`],
    ['with a roster hash that is a path', FULL_LINE.replace(';rules', ';roster=../x;rules')],
  ])('replays %s', (_, line) => {
    expect(read(line).replay).toEqual({ ok: true, value: FULL_RECORD });
  });

  it.each([
    '<img src=x onerror=alert(1)>',
    '__proto__',
    'a\\',
    'x;winner=2',
    'Draw',
    '\\|;><',
    'Tí',
  ])('keeps the name %s', (name) => {
    const record = { ...FULL_RECORD, players: { a: name, b: name } };
    expect(read(formatLogLine(record)).replay).toEqual({ ok: true, value: record });
  });

  it.each([
    ['replay-rules', 'rules=1', 'rules=2'],
    ['replay-rules', ';rules=1', ''],
    ['replay-contradicted', 'winner=1', 'winner=2'],
    ['replay-contradicted', '389.5', '389.51'],
    ['replay-contradicted', 'Wood;700', 'Wood;900'],
    ['replay-heroes', 'Wood;700', 'Ice;700'],
    ['replay-heroes', '1.5;38', '1.5;0'],
    ['replay-heroes', '1.5;38', '1.505;38'],
    ['replay-heroes', '|Troll;Earth;620;48;2.5;15', ''],
    ['replay-environment', 'environment=Fire', 'environment=Ice'],
    ['replay-limit', 'limit=1000', 'limit=999999999'],
  ])('is listed without a replay (%s) where %s becomes “%s”', (code, from, to) => {
    const { summary, replay } = read(FULL_LINE.replace(from, to));
    expect(summary.players).toEqual({ a: 'Ti', b: 'Teo' });
    expect(replay).toMatchObject({ ok: false, error: { code } });
  });

  it.each([
    ['winner=1', '1|0.01|10|0|0|0', true],
    ['winner=1', '1|0|10|0|0|0', false],
    ['winner=2', '0|0|0|1|100|0.5', true],
    ['winner=2', '1|1|1|1|1|0', false],
    ['winner=0', '1|1|1|1|1|1', false],
  ])('with %s and %s left is flawless: %s', (winner, left, flawless) => {
    const line = FULL_LINE.replace('winner=1', winner).replace(/left=[^;]*/, `left=${left}`);
    expect(read(line).summary.flawless).toBe(flawless);
  });
});

describe('a bare line', () => {
  it('is listed without a replay, at the time written', () => {
    const { summary, replay } = read(BARE_LINE);
    expect(formatLogIso(summary)).toBe('2021-06-14T09:05:00');
    expect(summary.heroes).toEqual({
      a: ['Troll', 'Luna', 'Ursa'],
      b: ['Sniper', 'Lanaya', 'Gondar'],
    });
    expect(replay).toMatchObject({ ok: false, error: { code: 'replay-bare' } });
  });

  it.each([
    ['Ti win', 'a'],
    ['NPC win', 'b'],
    ['npc wins', 'b'],
    ['Draw', 'draw'],
    ['Ti win;winner=2', 'b'],
  ])('takes “%s” for %s', (result, winner) => {
    expect(read(BARE_LINE.replace('Ti win', result)).summary.winner).toBe(winner);
  });
});

describe('a line that cannot be read', () => {
  it.each([
    ['log-fields', 'Matches of June'],
    ['log-fields', FULL_LINE.slice(0, -1)],
    ['log-fields', `${BARE_LINE}<more>`],
    ['log-time', BARE_LINE.replace('14/6', '31/6')],
    ['log-time', BARE_LINE.replace('14/6', '6/14')],
    ['log-time', BARE_LINE.replace('9/5', '24/5')],
    ['log-offset', FULL_LINE.replace('+07:00', 'Hanoi')],
    ['log-player', BARE_LINE.replace('<NPC>', '<>')],
    ['log-player', BARE_LINE.replace('NPC', 'N\u001b[2J')],
    ['log-player', BARE_LINE.replace('NPC', 'N'.repeat(41))],
    ['log-hero', BARE_LINE.replace('Luna', '')],
    ['log-winner', BARE_LINE.replace('Ti win', 'Teo win')],
    ['log-winner', BARE_LINE.replace('NPC', 'Ti')],
    ['log-winner', FULL_LINE.replace('winner=1', 'winner=3')],
  ])('fails with %s: %j', (code, line) => {
    expect(parseLogLine(line)).toMatchObject({ ok: false, error: { code } });
  });
});
