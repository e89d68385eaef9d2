// The package's `survival`.
export {
  start,
  actionsIn,
  outcomeOf,
  choicesIn,
  applyAction,
  type Action,
  type Step,
  type SurvivalSetup,
  type VisitAction,
} from './actions.ts';
export { chanceToClear, type ClearChance } from './analysis/clear-chance.ts';
export { solvePar, type Hint, type ParPlay } from './analysis/par.ts';
export type { Belongings } from './belongings.ts';
export type { Armed } from './blows.ts';
export type { Fighter } from './exchange.ts';
export type { Draws } from './draws.ts';
export {
  startingState,
  type RunState,
  type Beat,
  type Outcome,
  type RunEvent,
  type Visit,
} from './state.ts';
export {
  CHARACTERS,
  type CharacterId,
  type CharacterStats,
  type Drop,
  type DropGroup,
  type DropShare,
  type GearId,
  type Lair,
  type LairId,
  type Monster,
  type PlaceId,
  type Prize,
} from './tables.ts';
export type { EffectId, Trait, TraitId } from './traits.ts';
export { CLASSIC_WORLD, type InWorld, type World } from './world.ts';
