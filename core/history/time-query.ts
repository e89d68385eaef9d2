import { fail, ok, type Result } from '../shared/result.ts';
import { MS_PER_DAY, MS_PER_MINUTE, MS_PER_SECOND } from '../shared/time.ts';
import { visitEach, type Work } from '../shared/work.ts';
import { parseLogClock, parseOffset, sinceMidnight, startOfDay, type LogTime } from './log-time.ts';

/** A second, a minute or a day. With no offset it is read on each match's own clock. */
export interface TimeQuery extends LogTime {
  readonly spanMs: number;
  /** Set for a time of day alone, which is looked for on every day. */
  readonly everyDay?: true;
}

const DAY_FIRST = String.raw`(?<day>\d\d?)[/.-](?<month>\d\d?)[/.-](?<year>[1-9]\d{3})`;
const YEAR_FIRST = String.raw`(?<year>[1-9]\d{3})[/.-](?<month>\d\d?)[/.-](?<day>\d\d?)`;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d?)(?::(?<second>\d\d?)(?:\.\d+)?)?`;
const ZONE = String.raw`(?:[,;]? ?(?:UTC|GMT)| ?)(?<zone>Z|[+-][\d:]+|(?<=UTC|GMT))`;

const SPELLINGS = [
  ...[DAY_FIRST, YEAR_FIRST].flatMap((date) => [
    `${date}(?:(?:,? |T)${CLOCK}(?:${ZONE})?)?`,
    `${CLOCK},? ${date}`,
  ]),
  `${CLOCK}(?:${ZONE})?`,
].map((spelling) => new RegExp(`^${spelling}$`, 'i'));

type Parts = Partial<Record<string, string>>;

function spanOf({ minute, second }: Parts): number {
  if (second !== undefined) return MS_PER_SECOND;
  return minute === undefined ? MS_PER_DAY : MS_PER_MINUTE;
}

function fromParts(parts: Parts): Result<TimeQuery> {
  const { year, month, day, hour = 0, minute = 0, second = 0, zone } = parts;
  const start = day === undefined ? 0 : startOfDay(Number(year), Number(month), Number(day));
  if (start === undefined) {
    return fail('time-day');
  }
  const time = sinceMidnight(Number(hour), Number(minute), Number(second));
  if (time === undefined) return fail('time-clock');
  const offset = zone === undefined ? undefined : parseOffset(zone || 'Z');
  if (zone !== undefined && offset === undefined) {
    return fail('time-offset');
  }
  const query = { clockMs: start + time, offset, spanMs: spanOf(parts) };
  return ok(day === undefined ? { ...query, everyDay: true } : query);
}

/** Reads a time as a player types it, or pastes it from the log, the console or the CSV. */
export function parseTimeQuery(typed: string): Result<TimeQuery> {
  const text = typed
    .normalize('NFKC')
    .replace(/[<>\s]+/g, ' ')
    .trim();
  const clockMs = parseLogClock(text);
  if (clockMs !== undefined) return ok({ clockMs, offset: undefined, spanMs: MS_PER_SECOND });
  const parts = SPELLINGS.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  if (parts) return fromParts(parts);
  return fail('time-spelling');
}

/** Milliseconds between a match and the query: 0 for a match at that time. */
function distanceFrom(query: TimeQuery, { clockMs, offset }: LogTime): number {
  const shift = query.offset === undefined || offset === undefined ? 0 : query.offset - offset;
  const whole = clockMs + shift * MS_PER_MINUTE - query.clockMs;
  const since = query.everyDay ? whole - Math.round(whole / MS_PER_DAY) * MS_PER_DAY : whole;
  return Math.max(0, -since, since + MS_PER_SECOND - query.spanMs);
}

export interface TimeLookUp<Match> {
  readonly found: Match[];
  /** Only where nothing is found, and there is a match at all. */
  readonly nearest: Match | undefined;
}

export function* lookUpTime<Match extends LogTime>(
  matches: readonly Match[],
  query: TimeQuery,
): Work<TimeLookUp<Match>> {
  const found: Match[] = [];
  let nearest: Match | undefined;
  let least = Infinity;
  yield* visitEach(matches, (match) => {
    const distance = distanceFrom(query, match);
    if (distance === 0) found.push(match);
    if (distance >= least) return;
    nearest = match;
    least = distance;
  });
  return { found, nearest: found.length > 0 ? undefined : nearest };
}
