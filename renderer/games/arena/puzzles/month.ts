import {
  endOfWeek,
  getWeeksInMonth,
  parseDate,
  startOfMonth,
  startOfWeek,
} from '@internationalized/date';
import { range } from '../../../../core/shared/lists.ts';
import { dayBefore } from '../../../../core/shared/time.ts';

const DAYS_IN_WEEK = 7;

/** The whole weeks that hold a day's month, each from the language's first weekday. */
export function weeksAround(day: string, locale: string): string[][] {
  const date = parseDate(day);
  const first = startOfWeek(startOfMonth(date), locale);
  return range(getWeeksInMonth(date, locale)).map((weeks) =>
    range(DAYS_IN_WEEK).map((days) => first.add({ weeks, days }).toString()),
  );
}

export function inSameMonth(one: string, other: string): boolean {
  return one.slice(0, 'YYYY-MM'.length) === other.slice(0, 'YYYY-MM'.length);
}

const MOVES: Readonly<Partial<Record<string, (day: string, locale: string) => string>>> = {
  ArrowLeft: (day) => dayBefore(day),
  ArrowRight: (day) => dayBefore(day, -1),
  ArrowUp: (day) => dayBefore(day, DAYS_IN_WEEK),
  ArrowDown: (day) => dayBefore(day, -DAYS_IN_WEEK),
  PageUp: (day) => parseDate(day).subtract({ months: 1 }).toString(),
  PageDown: (day) => parseDate(day).add({ months: 1 }).toString(),
  Home: (day, locale) => startOfWeek(parseDate(day), locale).toString(),
  End: (day, locale) => endOfWeek(parseDate(day), locale).toString(),
};

/** Where a key leads from a day. Nothing leads past today. */
export function dayAfterKey(key: string, day: string, today: string, locale: string): string {
  const reached = MOVES[key]?.(day, locale) ?? day;
  return reached > today ? today : reached;
}
