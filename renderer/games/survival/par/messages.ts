import type { Hint } from '../../../../core/games/survival/analysis/par.ts';
import type { RunState } from '../../../../core/games/survival/state.ts';
import type { CharacterId } from '../../../../core/games/survival/tables.ts';

export interface ParQuestion {
  readonly character: CharacterId;
  readonly state: RunState;
}

/** The worker answers in the order in which it is asked. */
export type ParAnswer = Hint;
