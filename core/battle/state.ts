import { bySide, type Side, type Sides } from '../shared/sides.ts';
import { bySlot, type Slot, type Trio } from './hero.ts';
import type { Match } from './match.ts';
import type { PowerEvent } from './powers.ts';

/** A point in a played match. */
export interface MatchPosition {
  /** The pair on stage. */
  readonly slot: Slot;
  /** How many of the match's blows have landed. */
  readonly landed: number;
  /** True once nothing more happens, which at the limit can be later than the last blow. */
  readonly over: boolean;
}

export type FighterStatus = 'waiting' | 'fighting' | 'survived' | 'fallen';

export interface FighterState {
  readonly health: number;
  readonly status: FighterStatus;
}

export interface MatchState {
  readonly fighters: Sides<Trio<FighterState>>;
  readonly standing: Sides<number>;
}

/** What the powers have done up to a point in a match. */
export function eventsUntil(match: Match, { slot, landed }: MatchPosition): PowerEvent[] {
  return match.events.filter((event) => event.slot <= slot && event.landed <= landed);
}

function healthAt(match: Match, position: MatchPosition, side: Side, slot: Slot): number {
  const lastTaken = match.blows.findLastIndex(
    (blow, index) => index < position.landed && blow.slot === slot && blow.side !== side,
  );
  const lastChange = eventsUntil(match, position).findLast(
    ({ kind, target }) =>
      (kind === 'hurt' || kind === 'heal' || kind === 'raise') &&
      target.side === side &&
      target.slot === slot,
  );
  if (lastChange && lastChange.landed > lastTaken) return lastChange.value;
  const { healthAtStart, healthLeft } = match.fighters[side][slot];
  if (slot < position.slot) return healthLeft;
  return match.blows[lastTaken]?.healthLeft ?? healthAtStart;
}

/** Who stands, and with what health, at a point in a match. It gives away nothing later. */
export function matchState(match: Match, position: MatchPosition): MatchState {
  const health = bySide((side) => bySlot((slot) => healthAt(match, position, side, slot)));
  const statusOf = (side: Side, slot: Slot): FighterStatus => {
    if (health[side][slot] === 0) return 'fallen';
    if (position.over || health.a[slot] === 0 || health.b[slot] === 0) return 'survived';
    return slot === position.slot ? 'fighting' : 'waiting';
  };
  return {
    fighters: bySide((side) =>
      bySlot((slot) => ({ health: health[side][slot], status: statusOf(side, slot) })),
    ),
    standing: bySide((side) => health[side].filter((left) => left > 0).length),
  };
}
