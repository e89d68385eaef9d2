import { median, medianRatio, type Series } from './rounds.ts';

/** One line of the table. */
export interface Row {
  readonly what: string;
  /** The figure and its yardstick, in their own unit. */
  readonly medians: string;
  readonly result: string;
  readonly target: string;
  readonly holds: boolean;
}

interface Comparison {
  readonly values: Series;
  readonly bases: Series;
  readonly unit: string;
}

function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function formatMedians({ values, bases, unit }: Comparison): string {
  return `${figure(median(values))} : ${figure(median(bases))} ${unit}`;
}

function ratioRow(
  what: string,
  compared: Comparison,
  bound: 'most' | 'least',
  limit: number,
  symbol: string,
): Row {
  const ratio = medianRatio(compared.values, compared.bases);
  return {
    what,
    medians: formatMedians(compared),
    result: `${ratio < 100 ? ratio.toFixed(2) : figure(ratio)} ${symbol}`,
    target: `at ${bound} ${limit} ${symbol}`,
    holds: bound === 'most' ? ratio <= limit : ratio >= limit,
  };
}

export function atMost(what: string, compared: Comparison, limit: number): Row {
  return ratioRow(what, compared, 'most', limit, '×');
}

export function atLeast(what: string, compared: Comparison, limit: number): Row {
  return ratioRow(what, compared, 'least', limit, '×');
}

/** A time, against the empty window's launch. */
export function withinS(what: string, ms: Series, s: Series, limit: number): Row {
  return ratioRow(what, { values: ms, bases: s, unit: 'ms' }, 'most', limit, 'S');
}
