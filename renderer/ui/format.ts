// What core/shared/numbers.ts writes in English, in the player's language. Never parse the result.
import * as english from '../../core/shared/numbers.ts';
import { formatDay, formatTimeOfDay, type Moment } from '../../core/shared/time.ts';
import { language } from './text.ts';

function localized(format: (value: number) => string): (value: number) => string {
  return (value) => language().locale.number(format(value));
}

export const formatExact = localized(english.formatExact);
export const formatNumber = localized(english.formatNumber);
export const formatSigned = localized(english.formatSigned);
export const formatHealth = localized(english.formatHealth);
export const formatWhole = localized(english.formatWhole);

/** With just so many decimals: "1.50". */
export function formatFixed(value: number, decimals: number): string {
  return language().locale.number(value.toFixed(decimals));
}

function localizePercent(text: string): string {
  const { locale } = language();
  return text.replace(/([\d.]+)%/, (_, number: string) => locale.percent(locale.number(number)));
}

export function formatChance(chance: english.Chance): string {
  return localizePercent(english.formatChance(chance));
}

export function formatShare(fraction: number): string {
  return localizePercent(english.formatShare(fraction));
}

/** Of a number of percent: 25 gives "25%". */
export function formatPercent(percent: number): string {
  return localizePercent(`${english.formatNumber(percent)}%`);
}

export function formatList(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return language().locale.list(items, joint);
}

/** A day such as "2021-06-14", with or without a time, in figures. */
export function formatStamp(iso: string): string {
  return language().locale.stamp(iso);
}

export function formatMoment(moment: Moment): string {
  return formatStamp(`${formatDay(moment)} ${formatTimeOfDay(moment)}`);
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** A day such as "2021-06-14", in words. */
export function formatDate(day: string, parts: Intl.DateTimeFormatOptions): string {
  const { tag } = language().locale;
  const key = JSON.stringify([tag, parts]);
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat(tag, { ...parts, timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format.format(new Date(day));
}
