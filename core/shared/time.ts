/** An instant with the clock that showed it, so that it reads the same in any time zone. */
export interface Moment {
  /** Milliseconds since 1970, UTC. */
  readonly epochMs: number;
  /** Minutes ahead of UTC. */
  readonly offset: number;
}

export const MS_PER_SECOND = 1000;
export const MS_PER_MINUTE = 60 * MS_PER_SECOND;
export const MS_PER_DAY = 24 * 60 * MS_PER_MINUTE;

function wallClock({ epochMs, offset }: Moment): string {
  return new Date(epochMs + offset * MS_PER_MINUTE).toISOString();
}

/** "+07:00" */
export function formatOffset(offset: number): string {
  const minutes = Math.abs(offset);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${offset < 0 ? '-' : '+'}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

/** "2021-06-14": the day on the player's calendar, which also names a daily game. */
export function formatDay(moment: Moment): string {
  return wallClock(moment).slice(0, 10);
}

/** "13:05:09" */
export function formatTimeOfDay(moment: Moment): string {
  return wallClock(moment).slice(11, 19);
}

/** "2021-06-14T13:05:09+07:00" */
export function formatIso(moment: Moment): string {
  return `${formatDay(moment)}T${formatTimeOfDay(moment)}${formatOffset(moment.offset)}`;
}

/** Whether the text is a day of the calendar, as `formatDay` writes it. */
export function isDay(text: string): boolean {
  const epochMs = Date.parse(text);
  return !Number.isNaN(epochMs) && formatDay({ epochMs, offset: 0 }) === text;
}

export function dayBefore(day: string, days = 1): string {
  return formatDay({ epochMs: Date.parse(day) - days * MS_PER_DAY, offset: 0 });
}

/** 0 for a Monday, up to 6 for a Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}
