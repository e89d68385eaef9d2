// What the npm package exports. Once released, a name stays, and so does what it returns.
export * as arena from './games/arena/public.ts';
export * as solver from './games/arena/analysis/public.ts';
export * as review from './games/arena/coach/public.ts';
export * as puzzles from './games/arena/puzzles/public.ts';
export * as campaign from './games/campaign/public.ts';
export * as duel from './games/duel/public.ts';
export * as dice from './games/duel/dice/public.ts';
export * as survival from './games/survival/public.ts';
export * as winter from './games/survival/winter/public.ts';
export * as roster from './roster/public.ts';
export * as history from './history/public.ts';

export type { ChanceGrade, Grade } from './shared/grades.ts';
export type { Chance } from './shared/numbers.ts';
export type { Signature } from './players/identity.ts';
export { createRandom, type Random } from './shared/random.ts';
export type { Failure, Result } from './shared/result.ts';
export type { FailureCode } from './text/generated/types.ts';
export type { Side, Sides } from './shared/sides.ts';
export type { Moment } from './shared/time.ts';
export type { Notice, Params, Value } from './text/message.ts';

// The commonest types also go without their area's name.
export type { Mix, Odds, Solution } from './games/arena/analysis/public.ts';
export type {
  Draft,
  Element,
  Hero,
  Match,
  MatchRecord,
  MatchSetup,
  Team,
  Winner,
} from './games/arena/public.ts';
export type { Puzzle, Recipe } from './games/arena/puzzles/public.ts';
export type { DuelSettings, Fight, Kind } from './games/duel/public.ts';
export type { Roster } from './roster/public.ts';
export type { Action, RunState } from './games/survival/public.ts';
