// The package's `dice`.
export type { Hit, Placing } from '../creatures/creature.ts';
export { KINDS } from '../rules.ts';
export { fightsOf, type DiceFight } from './fights.ts';
export {
  actionsIn,
  applyAction,
  LEVELS,
  outcomeOf,
  start,
  type Challenge,
  type DiceAction,
  type DiceEvent,
  type DiceHappening,
  type DiceOutcome,
  type DiceSetup,
  type DiceState,
  type DiceStep,
  type Level,
} from './game.ts';
export { npcPlacing, npcToMove } from './npc.ts';
export { reviewFight, type DiceReview, type Split, type TurnReview } from './review.ts';
export { diceOdds, DiceSolution, type Option } from './solver.ts';
export {
  previewOf,
  type Effect,
  type Gauges,
  type Position,
  type Preview,
  type Roll,
} from './turn.ts';
