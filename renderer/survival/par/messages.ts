import type { Hint } from '../../../core/survival/analysis/par.ts';
import type { RunState } from '../../../core/survival/state.ts';
import type { CharacterId } from '../../../core/survival/tables.ts';

export interface ParQuestion {
  readonly character: CharacterId;
  readonly state: RunState;
}

/** The worker answers in the order in which it is asked. */
export type ParAnswer = Hint;
