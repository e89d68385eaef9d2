import { gradeByChance, type ChanceGrade } from '../../../shared/grades.ts';
import { sum } from '../../../shared/lists.ts';
import { applyAction, type Action } from '../actions.ts';
import type { Beat, RunState } from '../state.ts';
import { TIE, type Option, type WinterSolver } from './solver.ts';

/** One choice, with the chance to win that it left. */
export interface ReviewedChoice extends Option, ChanceGrade {
  readonly before: RunState;
  readonly best: Option;
  /** The chance once the draws that followed had fallen. */
  readonly after: number;
  readonly beats: readonly Beat[];
}

/** The chance at the start, less what the choices cost, plus the luck, is 1 for a win and else 0. */
export interface WinterReview {
  readonly start: number;
  readonly choices: readonly ReviewedChoice[];
  readonly cost: number;
  readonly luck: number;
  /** Every choice was the best, so a loss was luck's alone. */
  readonly flawless: boolean;
}

export function reviewRun(
  solver: WinterSolver,
  start: RunState,
  actions: readonly Action[],
): WinterReview {
  const choices: ReviewedChoice[] = [];
  let state = start;

  function take(action: Action): void {
    const before = state;
    const step = applyAction(before, action);
    if (!step.ok) throw new Error(`The run does not replay: ${step.error.message}`);
    state = step.value.state;
    if (action === 'tool-store') return;
    const best = solver.hint(before);
    // Giving up is the one choice that is not among the options.
    const chance = solver.optionsIn(before).find((option) => option.action === action)?.chance ?? 0;
    const after = solver.chanceIn(state);
    const changedNothing = Math.abs(best.chance - chance) + Math.abs(after - chance) < TIE;
    if (best.chance === 0 || (action === 'strike' && changedNothing)) return;
    const { beats } = step.value;
    choices.push({
      before,
      action,
      chance,
      best,
      after,
      beats,
      ...gradeByChance(chance, best.chance),
    });
  }

  for (const action of actions) blowByBlow(state, action).forEach(take);
  const cost = sum(choices.map(({ best, chance }) => Math.max(0, best.chance - chance)));
  const luck = sum(choices.map(({ after, chance }) => after - chance));
  const flawless = choices.every(({ grade }) => grade === 'Best');
  return { start: solver.chanceIn(start), choices, cost, luck, flawless };
}

/** Running on is a choice to attack at each turn, and is graded so. */
function blowByBlow(state: RunState, action: Action): Action[] {
  const step = action === 'run-on' ? applyAction(state, action) : undefined;
  if (!step?.ok) return [action];
  return step.value.beats.flatMap(({ event }): Action[] => {
    if (event.kind === 'coin') return ['fight'];
    return event.kind === 'struck' ? ['strike'] : [];
  });
}

/** A choice on the map belongs to the day that it begins. */
export function dayOf({ before }: ReviewedChoice): number {
  return before.visit ? before.days : before.days + 1;
}
