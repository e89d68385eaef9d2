import { fail, ok, type Result } from '../shared/result.ts';
import {
  MS_PER_DAY,
  MS_PER_MINUTE,
  MS_PER_SECOND,
  parseLogClock,
  parseOffset,
  sinceMidnight,
  startOfDay,
  type LogTime,
} from './log-time.ts';

/** A second, a minute or a day. With no offset it is read on each match's own clock. */
export interface TimeQuery extends LogTime {
  readonly spanMs: number;
}

const DAY_FIRST = String.raw`(?<day>\d\d?)[/.-](?<month>\d\d?)[/.-](?<year>[1-9]\d{3})`;
const YEAR_FIRST = String.raw`(?<year>[1-9]\d{3})[/.-](?<month>\d\d?)[/.-](?<day>\d\d?)`;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d?)(?::(?<second>\d\d?)(?:\.\d+)?)?`;
const ZONE = String.raw` ?(?<zone>Z|[+-][\d:]+)`;

const SPELLINGS = [DAY_FIRST, YEAR_FIRST]
  .flatMap((date) => [`${date}(?:(?:,? |T)${CLOCK}(?:${ZONE})?)?`, `${CLOCK},? ${date}`])
  .map((spelling) => new RegExp(`^${spelling}$`, 'i'));

type Parts = Partial<Record<string, string>>;

function spanOf({ minute, second }: Parts): number {
  if (second !== undefined) return MS_PER_SECOND;
  return minute === undefined ? MS_PER_DAY : MS_PER_MINUTE;
}

function fromParts(parts: Parts): Result<TimeQuery> {
  const { year, month, day, hour = 0, minute = 0, second = 0, zone } = parts;
  const start = startOfDay(Number(year), Number(month), Number(day));
  if (start === undefined) {
    return fail('time-day', 'There is no such day. The day comes before the month: 14/6/2021.');
  }
  const time = sinceMidnight(Number(hour), Number(minute), Number(second));
  if (time === undefined) return fail('time-clock', 'A time runs from 00:00:00 to 23:59:59.');
  const offset = zone === undefined ? undefined : parseOffset(zone);
  if (zone !== undefined && offset === undefined) {
    return fail('time-offset', 'Write the distance from UTC as +07:00.');
  }
  return ok({ clockMs: start + time, offset, spanMs: spanOf(parts) });
}

/** Reads a time as a player types it, or pastes it from the log or the console. */
export function parseTimeQuery(typed: string): Result<TimeQuery> {
  const text = typed
    .normalize('NFKC')
    .replace(/[<>\s]+/g, ' ')
    .trim();
  const clockMs = parseLogClock(text);
  if (clockMs !== undefined) return ok({ clockMs, offset: undefined, spanMs: MS_PER_SECOND });
  const parts = SPELLINGS.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  if (parts) return fromParts(parts);
  return fail(
    'time-spelling',
    'Write a time as 13:05:09 14/6/2021, 2021-06-14 13:05:09 or 13/05/09/14/06/2021, or a date alone.',
  );
}

/** Milliseconds between a match and the query: 0 for a match at that time. */
function distanceFrom(query: TimeQuery, { clockMs, offset }: LogTime): number {
  const shift = query.offset === undefined || offset === undefined ? 0 : query.offset - offset;
  const since = clockMs + shift * MS_PER_MINUTE - query.clockMs;
  return Math.max(0, -since, since + MS_PER_SECOND - query.spanMs);
}

export interface TimeLookUp<Match> {
  readonly found: Match[];
  /** Only where nothing is found, and there is a match at all. */
  readonly nearest: Match | undefined;
}

export function lookUpTime<Match extends LogTime>(
  matches: readonly Match[],
  query: TimeQuery,
): TimeLookUp<Match> {
  const found: Match[] = [];
  let nearest: Match | undefined;
  let least = Infinity;
  // No iterator and no tuple: this runs over 100,000 matches before it has been optimized.
  matches.forEach((match) => {
    const distance = distanceFrom(query, match);
    if (distance === 0) found.push(match);
    if (distance >= least) return;
    nearest = match;
    least = distance;
  });
  return { found, nearest: found.length > 0 ? undefined : nearest };
}
