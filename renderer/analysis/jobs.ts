import { balanceAroundLocks, type BalanceTask } from '../../core/games/arena/analysis/balance.ts';
import {
  npcDraftStep,
  npcOrder,
  npcTeam,
  type NpcView,
} from '../../core/games/arena/analysis/npc.ts';
import type { Solution } from '../../core/games/arena/analysis/solve.ts';
import type { Watch } from '../../core/games/arena/analysis/watch.ts';
import { gradeDraft, gradePick } from '../../core/games/arena/coach/grading.ts';
import { reviewHindsight } from '../../core/games/arena/coach/hindsight.ts';
import type { Reviewed } from '../../core/games/arena/coach/offer.ts';
import type { Hero, Team } from '../../core/battle/hero.ts';
import type { Draft } from '../../core/games/arena/record.ts';
import { bySide, type Sides } from '../../core/shared/sides.ts';

export interface RosterInput {
  readonly heroes: readonly Hero[];
  readonly limit: number;
}

export interface JobContext {
  readonly watch: Watch;
  /** Solves a roster of at least three heroes, or recalls it from an earlier job. */
  readonly solve: (roster: RosterInput) => Solution;
}

/** What the worker can do. A new job is one more entry, whose input and output are plain data. */
export const JOBS = {
  solve: (roster: RosterInput, { solve }: JobContext) => solve(roster),
  balance: (task: BalanceTask, { watch }: JobContext) => balanceAroundLocks(task, watch.report),
  npcTeam: (view: NpcView, { solve }: JobContext) => npcTeam(view, () => solve(view).mix),
  npcDraftStep: (view: NpcView & { readonly draft: Draft }, { watch }: JobContext) =>
    npcDraftStep(view, view.draft, watch),
  npcOrder: (view: NpcView & { readonly own: Team; readonly enemy: Team }) =>
    npcOrder(view, view.own, view.enemy),
  reviewHindsight: (reviewed: Reviewed) => bySide((side) => reviewHindsight(reviewed, side)),
  gradePicks(input: RosterInput & { readonly teams: Sides<Team> }, { solve }: JobContext) {
    const solution = solve(input);
    return bySide((side) => gradePick(input.teams[side], input.limit, solution));
  },
  gradeDraft: (input: RosterInput & { readonly draft: Draft }, { watch }: JobContext) =>
    gradeDraft(input.heroes, input.limit, input.draft, watch),
} satisfies Record<string, (input: never, context: JobContext) => unknown>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
