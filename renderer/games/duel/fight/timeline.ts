import { oddsCurve } from '../../../../core/games/duel/analysis/odds.ts';
import type { FightEvent } from '../../../../core/games/duel/fight.ts';
import type { Fight } from '../../../../core/games/duel/game.ts';
import { itemAt } from '../../../../core/shared/lists.ts';
import type { Chance } from '../../../../core/shared/numbers.ts';
import type { Script, Timed } from '../../../fight/script.ts';

/** An event, when it is shown, and side A's chance once it has happened. */
export type Beat = FightEvent & Timed & { readonly chance: Chance };

export interface Timeline extends Script {
  readonly beats: readonly Beat[];
  /** Side A's chance before the coin. */
  readonly opening: Chance;
}

const LEAD_IN_MS = { coin: 900, blow: 1000, missed: 800, destroyed: 450 } as const;
const SECOND_BLOW_MS = 520;
const LAST_LOOK_MS = 1400;
const HORIZON_STEP_MS = 15_000;

/** The length of the track: a round figure, so that it does not tell which blow is the last. */
export function horizonOf(duration: number): number {
  return Math.ceil(duration / HORIZON_STEP_MS) * HORIZON_STEP_MS;
}

function leadIn(event: FightEvent): number {
  return event.type === 'blow' && event.special === 'second'
    ? SECOND_BLOW_MS
    : LEAD_IN_MS[event.type];
}

export function layOut(fight: Fight): Timeline {
  const curve = oddsCurve(fight);
  let at = 0;
  const beats = fight.events.map((event, index) => {
    at += leadIn(event);
    return { ...event, at, chance: itemAt(curve, index + 1) };
  });
  const duration = at + LAST_LOOK_MS;
  return {
    beats,
    opening: itemAt(curve, 0),
    duration,
    stops: beats.map((beat) => beat.at),
  };
}
