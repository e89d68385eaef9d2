/**
 * Matches are played in whole units of 10⁻⁸, which hold every stat exactly under any mix of
 * factors. In floating point, 700 × 1.15 is not 805.
 */
const UNITS_PER_HUNDREDTH = 1e6;
const UNITS_PER_ONE = 100 * UNITS_PER_HUNDREDTH;

/** For a value with at most two decimals. */
export function toUnits(value: number): number {
  return Math.round(value * 100) * UNITS_PER_HUNDREDTH;
}

export function fromUnits(units: number): number {
  return units / UNITS_PER_ONE;
}

/** Divides first, which is exact for the three factors that a stat can have, and cannot overflow. */
export function scaleUnits(units: number, percent: number): number {
  return (units / 100) * percent;
}
