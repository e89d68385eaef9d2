import type { Blow, Match, Pair } from '../../core/battle/match.ts';
import type { MatchPosition } from '../../core/battle/state.ts';
import { itemAt } from '../../core/shared/lists.ts';
import { countPassed, type Script, type Timed } from '../fight/script.ts';

const MS_PER_TICK = 60;
export const REVEAL_MS = 1800;
/** The match's clock stands still while a pair walks on, and while its loser falls. */
const ENTRANCE_MS = 650;
const EXIT_MS = 1000;

/** One pair's time on stage, which begins `at`. */
export interface Act extends Timed {
  readonly pair: Pair;
  readonly opensAt: number;
  readonly closesAt: number;
}

export type TimedBlow = Blow & Timed;

/** A match laid out in milliseconds at normal speed. */
export interface Timeline extends Script {
  readonly acts: readonly Act[];
  readonly blows: readonly TimedBlow[];
}

function timeOfTick(opensAt: number, { opened }: Pair, tick: number): number {
  return opensAt + (tick - opened) * MS_PER_TICK;
}

export function layOut({ pairs, blows }: Match): Timeline {
  const acts: Act[] = [];
  let at = REVEAL_MS;
  for (const pair of pairs) {
    const opensAt = at + ENTRANCE_MS;
    const closesAt = timeOfTick(opensAt, pair, pair.closed);
    acts.push({ pair, at, opensAt, closesAt });
    at = closesAt + EXIT_MS;
  }
  const timed = blows.map((blow) => {
    const { opensAt, pair } = itemAt(acts, blow.slot);
    return { ...blow, at: timeOfTick(opensAt, pair, blow.tick) };
  });
  return { acts, blows: timed, stops: timed.map((blow) => blow.at), duration: at };
}

export function actAt({ acts }: Timeline, position: number): Act {
  return itemAt(acts, Math.max(0, countPassed(acts, position) - 1));
}

export function tickAt(timeline: Timeline, position: number): number {
  const { pair, opensAt } = actAt(timeline, position);
  return Math.min(pair.opened + Math.max(0, position - opensAt) / MS_PER_TICK, pair.closed);
}

/** A tick after the end of the match gives its last instant. */
export function positionOfTick({ acts }: Timeline, tick: number): number {
  const { pair, opensAt } = acts.findLast((act) => act.pair.opened <= tick) ?? itemAt(acts, 0);
  return timeOfTick(opensAt, pair, Math.min(tick, pair.closed));
}

export function matchPositionAt(timeline: Timeline, position: number): MatchPosition {
  const act = actAt(timeline, position);
  return {
    slot: act.pair.slot,
    landed: countPassed(timeline.blows, position),
    over: act === timeline.acts.at(-1) && position >= act.closesAt,
  };
}
