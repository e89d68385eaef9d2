import type { Beat, RunEvent } from '../../../../core/games/survival/state.ts';
import { opensChapter } from '../../../../core/games/survival/story.ts';
import type { Script } from '../../../fight/script.ts';

/** A beat at its time, in milliseconds at normal speed. */
export interface Cue extends Beat {
  readonly at: number;
}

export interface Timeline extends Script {
  readonly cues: readonly Cue[];
}

const WIND_UP_MS = 300;
const USUAL_HOLD_MS = 900;
const HOLD_MS: Partial<Record<RunEvent['kind'], number>> = {
  met: 500,
  coin: 700,
  struck: 350,
  hurt: 650,
  trait: 650,
  dropped: 700,
  cleared: 1300,
};

/** Later beats never move earlier ones, so a timeline can grow while it plays. */
export function timelineOf(beats: readonly Beat[]): Timeline {
  let duration = 0;
  const cues = beats.map((beat) => {
    const { kind } = beat.event;
    const at =
      duration + (kind === 'struck' || kind === 'hurt' || kind === 'trait' ? WIND_UP_MS : 0);
    duration = at + (HOLD_MS[kind] ?? USUAL_HOLD_MS);
    return { ...beat, at };
  });
  return { cues, duration, stops: cues.map(({ at }) => at) };
}

function opensEncounter({ event }: Cue): boolean {
  return event.kind === 'met' || opensChapter(event);
}

/** Where the meeting with one monster, or one stay at a peaceful place, begins. */
export function encounterStart(cues: readonly Cue[], index: number): number {
  return Math.max(cues.slice(0, index + 1).findLastIndex(opensEncounter), 0);
}

export function encounterFrom(cues: readonly Cue[], start: number): readonly Cue[] {
  const length = cues.slice(start + 1).findIndex(opensEncounter);
  return cues.slice(start, length === -1 ? undefined : start + 1 + length);
}
