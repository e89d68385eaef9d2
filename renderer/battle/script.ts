import type { Blow, Match, Pair } from '../../core/battle/match.ts';
import type { PowerEvent } from '../../core/battle/powers.ts';
import type { MatchPosition } from '../../core/battle/state.ts';
import { itemAt } from '../../core/shared/lists.ts';
import { countPassed, type Script, type Timed } from '../fight/script.ts';

const MS_PER_TICK = 60;
export const REVEAL_MS = 1800;
/** The match's clock stands still while a pair walks on, and while its loser falls. */
const ENTRANCE_MS = 650;
const EXIT_MS = 1000;
/** And while the powers act that open a pair, or close it. */
const POWERS_MS = 700;

/** One pair's time on stage, which begins `at`. */
export interface Act extends Timed {
  readonly pair: Pair;
  readonly opensAt: number;
  readonly closesAt: number;
}

export type TimedBlow = Blow & Timed;
export type TimedEvent = PowerEvent & Timed;

/** A match laid out in milliseconds at normal speed. */
export interface BattleScript extends Script {
  readonly acts: readonly Act[];
  readonly blows: readonly TimedBlow[];
  readonly events: readonly TimedEvent[];
}

function timeOfTick(opensAt: number, { opened }: Pair, tick: number): number {
  return opensAt + (tick - opened) * MS_PER_TICK;
}

export function layOut({ pairs, blows, events }: Match): BattleScript {
  const opensPair = ({ slot, landed }: PowerEvent): boolean => blows[landed - 1]?.slot !== slot;
  const acts: Act[] = [];
  let at = REVEAL_MS;
  for (const pair of pairs) {
    const own = events.filter(({ slot }) => slot === pair.slot);
    const opensAt = at + ENTRANCE_MS + (own.some(opensPair) ? POWERS_MS : 0);
    const closesAt = timeOfTick(opensAt, pair, pair.closed);
    acts.push({ pair, at, opensAt, closesAt });
    at = closesAt + EXIT_MS + (own.at(-1)?.tick === pair.closed ? POWERS_MS : 0);
  }
  const timeOf = ({ slot, tick }: Blow | PowerEvent): number => {
    const { opensAt, pair } = itemAt(acts, slot);
    return timeOfTick(opensAt, pair, tick);
  };
  const timedBlows = blows.map((blow) => ({ ...blow, at: timeOf(blow) }));
  const timedEvents = events.map((event) => ({
    ...event,
    at: opensPair(event) ? itemAt(acts, event.slot).at + ENTRANCE_MS : timeOf(event),
  }));
  const stops = [...timedBlows, ...timedEvents].map((one) => one.at).sort((a, b) => a - b);
  return { acts, blows: timedBlows, events: timedEvents, stops, duration: at };
}

export function actAt({ acts }: BattleScript, position: number): Act {
  return itemAt(acts, Math.max(0, countPassed(acts, position) - 1));
}

export function tickAt(script: BattleScript, position: number): number {
  const { pair, opensAt } = actAt(script, position);
  return Math.min(pair.opened + Math.max(0, position - opensAt) / MS_PER_TICK, pair.closed);
}

/** A tick after the end of the match gives its last instant. */
export function positionOfTick({ acts }: BattleScript, tick: number): number {
  const { pair, opensAt } = acts.findLast((act) => act.pair.opened <= tick) ?? itemAt(acts, 0);
  return timeOfTick(opensAt, pair, Math.min(tick, pair.closed));
}

export function matchPositionAt(script: BattleScript, position: number): MatchPosition {
  const act = actAt(script, position);
  return {
    slot: act.pair.slot,
    landed: countPassed(script.blows, position),
    over: act === script.acts.at(-1) && position >= act.closesAt,
  };
}
