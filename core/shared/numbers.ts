/** A chance with what floating point cannot tell: whether anything else can happen at all. */
export interface Chance {
  readonly value: number;
  /** True when the thing must happen (value 1) or cannot happen (value 0). */
  readonly certain: boolean;
}

const SMALLEST_SHOWN = 0.01;

/** Every digit of an exact value, which has at most eight decimals, with no exponent. */
export function formatExact(value: number): string {
  return value.toFixed(8).replace(/\.?0+$/, '');
}

/** Half away from zero, as the decimal reads: 1.005 gives 1.01. */
export function roundToHundredths(value: number): number {
  return (Math.sign(value) * Math.round(Number(`${Math.abs(value).toFixed(9)}e2`))) / 100;
}

/** At most two decimals. */
export function formatNumber(value: number): string {
  const rounded = roundToHundredths(value);
  return `${rounded < 0 ? '−' : ''}${Math.abs(rounded)}`;
}

/** As `formatNumber`, with its sign: "+0.4", "0", "−1". */
export function formatSigned(value: number): string {
  const text = formatNumber(value);
  return value > 0 && text !== '0' ? `+${text}` : text;
}

/** As `formatNumber`, but whoever lives never shows 0. */
export function formatHealth(health: number): string {
  return formatNumber(health > 0 ? Math.max(health, SMALLEST_SHOWN) : 0);
}

/** A percentage that is 0% or 100% only when it is certain. */
export function formatChance({ value, certain }: Chance): string {
  const percent = formatNumber(value * 100);
  if (!certain && percent === '0') return `<${SMALLEST_SHOWN}%`;
  if (!certain && percent === '100') return `>${100 - SMALLEST_SHOWN}%`;
  return `${percent}%`;
}

/** A whole number in thousands: "10,000". The first call of `toLocaleString` would take 40 ms. */
export function formatWhole(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A count with its noun: "1 day", "3 days", "10,000 lines". */
export function formatCount(count: number, noun: string): string {
  return `${formatWhole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A percentage of a fraction that is exactly 0 or 1 only when it truly is none or all. */
export function formatShare(fraction: number): string {
  return formatChance({ value: fraction, certain: fraction === 0 || fraction === 1 });
}
