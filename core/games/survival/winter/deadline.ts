import { applyAction, type Action } from '../actions.ts';
import { daysToSpare, type RunState } from '../state.ts';
import { worldOf } from '../world.ts';

/** Whether too few days are left for the missing prizes, however the fights go. */
export function isOutOfTime(state: RunState): boolean {
  const isAtPrize = state.visit !== null && worldOf(state).lairs[state.visit.lair].prize !== null;
  return daysToSpare(state) + (isAtPrize ? 1 : 0) < 0;
}

/** Whether an action throws away a day that the run cannot do without. */
export function forfeits(state: RunState, action: Action): boolean {
  const step = applyAction(state, action);
  return step.ok && !isOutOfTime(state) && isOutOfTime(step.value.state);
}
