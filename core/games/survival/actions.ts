import { fail, ok, type Result } from '../../shared/result.ts';
import { purchase } from './belongings.ts';
import { attack, attackCouldKill, endRun, enterLair, retreat, runOn } from './fight.ts';
import {
  daysLeft,
  isClosed,
  startingState,
  type Beat,
  type Emit,
  type Outcome,
  type RunState,
  type Visit,
} from './state.ts';
import {
  CHARACTERS,
  daysAt,
  type CharacterId,
  GEAR,
  GEAR_IDS,
  PLACE_IDS,
  type GearId,
  type PlaceId,
} from './tables.ts';

const VISIT_ACTIONS = ['fight', 'leave', 'strike', 'flee', 'run-on'] as const;
export type VisitAction = (typeof VISIT_ACTIONS)[number];

/** A place to go to, an item to buy, a choice in a lair, or giving the run up. */
export const ACTIONS = [...PLACE_IDS, ...GEAR_IDS, ...VISIT_ACTIONS, 'abandon'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Step {
  readonly state: RunState;
  readonly beats: readonly Beat[];
}

export function isPlace(action: Action): action is PlaceId {
  return PLACE_IDS.some((place) => place === action);
}

export function isGear(action: Action): action is GearId {
  return action in GEAR;
}

export interface SurvivalSetup {
  readonly seed: string;
  readonly character: CharacterId;
}

export function start({ seed, character }: SurvivalSetup): RunState {
  return startingState(CHARACTERS[character], seed);
}

/** Every action that plays on. Giving up is always allowed, and is not among them. */
export function actionsIn(state: RunState): Action[] {
  return ACTIONS.filter((action) => action !== 'abandon' && applyAction(state, action).ok);
}

export function outcomeOf({ outcome }: RunState): Outcome | null {
  return outcome;
}

export function applyAction(state: RunState, action: Action): Result<Step> {
  const beats: Beat[] = [];
  const emit: Emit = (event, after) => {
    beats.push({ event, state: after });
    return after;
  };
  const played = play(state, action, emit);
  if (!played.ok) return played;
  const after = played.value;
  const isTooLate = after.outcome === null && after.visit === null && daysLeft(after) <= 0;
  return ok({ state: isTooLate ? endRun(after, 'snowed-in', emit) : after, beats });
}

function play(state: RunState, action: Action, emit: Emit): Result<RunState> {
  if (state.outcome !== null) return fail('run-over');
  if (action === 'abandon') return ok(endRun(state, 'abandoned', emit));
  if (isPlace(action)) return travel(state, action, emit);
  if (isGear(action)) return buy(state, action, emit);
  if (state.visit === null) return fail('no-monster');
  return face(state, state.visit, action, emit);
}

function travel(state: RunState, place: PlaceId, emit: Emit): Result<RunState> {
  if (state.visit !== null) return fail('in-lair');
  if (isClosed(state, place)) {
    return fail('place-closed', { place });
  }
  const arrived = { ...state, place, days: state.days + daysAt(place) };
  if (place === 'tool-store') return ok(emit({ kind: 'entered-store' }, arrived));
  if (place !== 'safe-house') return ok(enterLair(arrived, place, emit));
  const { health } = state.character;
  return ok(emit({ kind: 'rested', healed: health - state.health }, { ...arrived, health }));
}

function buy(state: RunState, gear: GearId, emit: Emit): Result<RunState> {
  if (state.place !== 'tool-store') return fail('not-in-store');
  const bought = purchase(state, gear);
  return bought.ok ? ok(emit({ kind: 'bought', gear }, bought.value)) : bought;
}

function face(state: RunState, visit: Visit, action: VisitAction, emit: Emit): Result<RunState> {
  if (action === 'run-on') {
    return attackCouldKill(state, visit) ? fail('deadly-blow') : ok(runOn(state, visit, emit));
  }
  const choices = choicesIn(visit);
  if (action === choices.attack) return ok(attack(state, visit, emit));
  if (action !== choices.retreat) {
    return fail('wrong-turn', { engaged: visit.engaged });
  }
  return ok(retreat(state, visit, emit));
}

/** The two choices in a lair: before a fight, or on a turn of the player's. */
export function choicesIn({ engaged }: Visit): { attack: VisitAction; retreat: VisitAction } {
  return engaged ? { attack: 'strike', retreat: 'flee' } : { attack: 'fight', retreat: 'leave' };
}
