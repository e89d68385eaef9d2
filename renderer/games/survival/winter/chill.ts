import type { RunState } from '../../../../core/games/survival/state.ts';
import { worldOf } from '../../../../core/games/survival/world.ts';

/** How far the snow has closed in, from a dusting to 1. Undefined where there is no winter. */
export function chillOf(state: RunState): number | undefined {
  const { lastDay } = worldOf(state);
  return lastDay === undefined ? undefined : (state.days + 1) / (lastDay + 1);
}
