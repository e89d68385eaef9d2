/** Stands in for the slope where the function runs parallel to the diagonal. */
const SLOPE_WHERE_FLAT = 1 / 64;
const FLAT = 1e-9;

/**
 * The x at which `f(x)` is x, by the secant method, for a bounded `f` that rises no faster than x.
 * A best choice among linear options is piecewise linear, so this lands on it in a few calls, and
 * in one where the guess is right. The last call of `f` is the one at the answer.
 */
export function fixedPoint(f: (x: number) => number, guess: number, tolerance: number): number {
  let x = guess;
  let gap = f(x) - x;
  let slope = 1;
  while (Math.abs(gap) > tolerance) {
    const step = gap / slope;
    x += step;
    const nextGap = f(x) - x;
    slope = (gap - nextGap) / step;
    if (slope < FLAT) slope = SLOPE_WHERE_FLAT;
    gap = nextGap;
  }
  return x + gap;
}
