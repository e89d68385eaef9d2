import type { Armed } from './blows.ts';
import { NO_DRAWS, type Draws } from './draws.ts';
import {
  isLair,
  PRIZES,
  type CharacterStats,
  type Drop,
  type GearId,
  type LairId,
  type PlaceId,
  type Prize,
} from './tables.ts';
import type { EffectId } from './traits.ts';
import { worldOf } from './world.ts';

export type Outcome = 'won' | 'died' | 'snowed-in' | 'abandoned';

/** A stay in a lair, with the monster now in front of the player. */
export interface Visit {
  readonly lair: LairId;
  readonly group: number;
  readonly killed: number;
  readonly monsterHealth: number;
  readonly monsterDamage: number;
  /** False while the player may still leave; true once the coin is tossed. */
  readonly engaged: boolean;
}

export interface RunState extends Armed {
  readonly seed: string;
  readonly draws: Draws;
  readonly days: number;
  readonly health: number;
  readonly prizes: readonly Prize[];
  readonly place: PlaceId;
  readonly visit: Visit | null;
  readonly outcome: Outcome | null;
}

export type RunEvent =
  | { readonly kind: 'rested'; readonly healed: number }
  | { readonly kind: 'entered-store' }
  | { readonly kind: 'bought'; readonly gear: GearId }
  | { readonly kind: 'met'; readonly visit: Visit }
  | { readonly kind: 'coin'; readonly lair: LairId; readonly playerFirst: boolean }
  | { readonly kind: 'struck'; readonly lair: LairId; readonly damage: number }
  | {
      readonly kind: 'hurt';
      readonly lair: LairId;
      readonly monsterDamage: number;
      readonly damage: number;
    }
  | {
      readonly kind: 'trait';
      readonly lair: LairId;
      readonly trait: EffectId;
      readonly amount: number;
    }
  | { readonly kind: 'killed'; readonly lair: LairId; readonly coins: number }
  | { readonly kind: 'dropped'; readonly drop: Drop; readonly taken: boolean }
  | { readonly kind: 'cleared'; readonly lair: LairId }
  | { readonly kind: 'left'; readonly lair: LairId; readonly fled: boolean }
  | { readonly kind: 'ended'; readonly outcome: Outcome };

/** One thing that happened, with the state just after it. A view is a function of one beat. */
export interface Beat {
  readonly event: RunEvent;
  readonly state: RunState;
}

/** Adds a beat to the action being played, and hands its state back. */
export type Emit = (event: RunEvent, state: RunState) => RunState;

export function startingState(character: CharacterStats, seed: string): RunState {
  return {
    character,
    seed,
    draws: NO_DRAWS,
    days: 0,
    health: character.health,
    money: character.money,
    weapon: null,
    armor: null,
    prizes: [],
    place: 'safe-house',
    visit: null,
    outcome: null,
  };
}

/** The days that can still be begun: endless in a world with no last day. */
export function daysLeft(state: Pick<RunState, 'days' | 'world'>): number {
  return (worldOf(state).lastDay ?? Infinity) - state.days;
}

/** The days left beyond one for each missing prize. Below 0 on the map, the run cannot be won. */
export function daysToSpare(state: Pick<RunState, 'days' | 'world' | 'prizes'>): number {
  return daysLeft(state) - (PRIZES.length - state.prizes.length);
}

export function isClosed(state: Pick<RunState, 'prizes' | 'world'>, place: PlaceId): boolean {
  return isLair(place) && state.prizes.some((prize) => prize === worldOf(state).lairs[place].prize);
}
