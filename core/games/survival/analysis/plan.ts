import { fixedPoint } from './fixed-point.ts';
import type { LairPlan } from './lair-plan.ts';
import { cell } from './table-pool.ts';

/** The days that par play still expects at one stage: one set of prizes, gear and money. */
export interface Plan {
  /** By health. */
  readonly onMap: Float64Array;
  /** For each open lair. */
  readonly lairs: readonly LairPlan[];
}

/** The value of a position from which no safe play wins. */
export const NEVER = 1000;
export const PLAN_TOLERANCE = 1e-9;
const COLUMN_TOLERANCE = 1e-11;

/** Fills a plan's tables, given the days after each purchase and a guess, both by health. */
export function solveHealths(
  plan: Plan,
  afterBuying: readonly Float64Array[],
  guesses: Float64Array,
): void {
  const { onMap, lairs } = plan;
  const full = onMap.length - 1;
  let health = 0;
  let withoutVisit = NEVER;

  // A visit can end where it began, so each health's value stands on both sides of its equation.
  function bestChoice(assumed: number): number {
    onMap[health] = assumed;
    let best = withoutVisit;
    for (const lair of lairs) {
      lair.solveColumn(health);
      best = Math.min(best, 1 + lair.arrive(health));
    }
    return best;
  }

  // So does the value at full health, which every lower one reaches by resting.
  function sweep(rested: number): number {
    const shift = rested - cell(guesses, full);
    for (health = 1; health <= full; health++) {
      withoutVisit = Math.min(NEVER, 1 + rested);
      for (const bought of afterBuying) {
        withoutVisit = Math.min(withoutVisit, cell(bought, health));
      }
      const guess = Math.min(withoutVisit, cell(guesses, health) + shift);
      onMap[health] = fixedPoint(bestChoice, guess, COLUMN_TOLERANCE);
    }
    return cell(onMap, full);
  }

  fixedPoint(sweep, cell(guesses, full), PLAN_TOLERANCE);
}
