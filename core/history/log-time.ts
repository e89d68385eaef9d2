import {
  formatDay,
  formatOffset,
  formatTimeOfDay,
  MS_PER_MINUTE,
  MS_PER_SECOND,
  type Moment,
} from '../shared/time.ts';

/** A time as the log has it. It never passes through this PC's time zone. */
export interface LogTime {
  /** What the player's clock showed, in milliseconds since it showed 1970. */
  readonly clockMs: number;
  /** Minutes ahead of UTC. A bare line does not say. */
  readonly offset: number | undefined;
}

const LOG_SPELLING = /^\s*(\d\d?)\/(\d\d?)\/(\d\d?)\/(\d\d?)\/(\d\d?)\/([1-9]\d{3})\s*$/;
const OFFSET = /^([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/;
const SHORTEST_MONTH = 28;

/** Undefined where there is no such day. */
export function startOfDay(year: number, month: number, day: number): number | undefined {
  if (month < 1 || month > 12 || day < 1) return undefined;
  const start = Date.UTC(year, month - 1, day);
  return day <= SHORTEST_MONTH || start < Date.UTC(year, month) ? start : undefined;
}

/** Undefined where no clock shows that. */
export function sinceMidnight(hour: number, minute: number, second: number): number | undefined {
  if (hour > 23 || minute > 59 || second > 59) return undefined;
  return ((hour * 60 + minute) * 60 + second) * MS_PER_SECOND;
}

/** Reads "13/05/09/14/06/2021", with or without the leading zeros. */
export function parseLogClock(text: string): number | undefined {
  const parts = LOG_SPELLING.exec(text);
  if (!parts) return undefined;
  const time = sinceMidnight(Number(parts[1]), Number(parts[2]), Number(parts[3]));
  const day = startOfDay(Number(parts[6]), Number(parts[5]), Number(parts[4]));
  return time === undefined || day === undefined ? undefined : day + time;
}

export function formatLogClock(moment: Moment): string {
  const day = formatDay(moment).split('-').reverse();
  return [...formatTimeOfDay(moment).split(':'), ...day].join('/');
}

/** Reads "+07:00" or "Z" as minutes ahead of UTC. */
export function parseOffset(text: string): number | undefined {
  if (text.toUpperCase() === 'Z') return 0;
  const parts = OFFSET.exec(text);
  if (!parts) return undefined;
  const minutes = Number(parts[2]) * 60 + Number(parts[3] ?? 0);
  return parts[1] === '-' ? 0 - minutes : minutes;
}

/** A line that gives no offset is taken for UTC. */
export function toMoment({ clockMs, offset = 0 }: LogTime): Moment {
  return { epochMs: clockMs - offset * MS_PER_MINUTE, offset };
}

/** "2021-06-14 13:05:09" */
export function formatLogTime(time: LogTime): string {
  const moment = toMoment(time);
  return `${formatDay(moment)} ${formatTimeOfDay(moment)}`;
}

/** ISO 8601, with the offset where it is known. */
export function formatLogIso(time: LogTime): string {
  const offset = time.offset === undefined ? '' : formatOffset(time.offset);
  return formatLogTime(time).replace(' ', 'T') + offset;
}
