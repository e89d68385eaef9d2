import type { Result } from '../../../core/shared/result.ts';
import type { Action } from '../../../core/games/survival/actions.ts';
import type { Best } from '../../../core/games/survival/bests.ts';
import type { Run } from '../../../core/games/survival/run.ts';
import type { DailyRun } from '../../../core/games/survival/seeds.ts';
import type { RunWish } from '../../../core/games/survival/start.ts';
import type { CharacterId } from '../../../core/games/survival/tables.ts';

/** The run in play, in as many words as Home has room for. */
export interface SurvivalSummary {
  readonly character: CharacterId;
  readonly days: number;
  /** How many are won. */
  readonly prizes: number;
}

/** What the player chooses among before a run. */
export interface SurvivalCamp {
  readonly run: Run | null;
  readonly daily: DailyRun & { readonly day: string; readonly tried: boolean };
  readonly bests: readonly Best[];
}

export interface SurvivalRequests {
  'survival:summary': { input: undefined; output: SurvivalSummary | null };
  'survival:camp': { input: undefined; output: SurvivalCamp };
  'survival:start': { input: RunWish; output: Result<Run> };
  'survival:act': { input: Action; output: Result<Run> };
  'survival:count-hint': { input: undefined; output: Result<Run> };
  /** Every player's finished runs, oldest first. */
  'survival:history': { input: undefined; output: readonly Run[] };
}

export interface SurvivalEvents {
  'survival:finished': undefined;
}
