// The package's `winter`.
export { actionsIn, applyAction, outcomeOf } from '../actions.ts';
export { BANDS, LEVELS, type Level } from './levels.ts';
export { reviewRun, type ReviewedChoice, type WinterReview } from './review.ts';
export { findWorld, start, type FoundWorld } from './search.ts';
export { WinterSolver, type Option } from './solver.ts';
export type { WinterChoice, WinterSetup } from './worlds.ts';
