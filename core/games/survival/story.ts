import { itemAt, sum } from '../../shared/lists.ts';
import type { Step } from './actions.ts';
import type { Beat, Outcome, RunEvent, RunState } from './state.ts';
import type { GearId, LairId, PlaceId, Prize } from './tables.ts';

/** One stop on the way: a day in a lair or at rest, or a call at the store. */
export interface Chapter {
  readonly place: PlaceId;
  readonly day: number;
  readonly events: readonly RunEvent[];
  /** The health lost there. A killing blow counts for no more than was left. */
  readonly wounds: number;
}

export interface Story {
  /** Null while the run goes on. */
  readonly outcome: Outcome | null;
  readonly days: number;
  readonly prizes: readonly Prize[];
  readonly kills: Readonly<Record<LairId, number>>;
  /** Dropped by snakes, and better than what was held. */
  readonly found: readonly GearId[];
  readonly bought: readonly GearId[];
  readonly coinsWon: number;
  readonly damageTaken: number;
  readonly chapters: readonly Chapter[];
  readonly last: RunState;
}

export function tellStory({ state, beats }: Step): Story {
  const kills = { cave: 0, forest: 0, river: 0, mine: 0 };
  const found: GearId[] = [];
  const bought: GearId[] = [];
  let coinsWon = 0;
  for (const { event } of beats) {
    if (event.kind === 'bought') bought.push(event.gear);
    else if (event.kind === 'killed') {
      kills[event.lair] += 1;
      coinsWon += event.coins;
    } else if (event.kind === 'dropped' && event.taken) {
      if (event.drop.kind === 'gear') found.push(event.drop.gear);
      if (event.drop.kind === 'money') coinsWon += event.drop.coins;
    }
  }
  const { outcome, days, prizes } = state;
  const chapters = chaptersOf(beats);
  const damageTaken = sum(chapters.map(({ wounds }) => wounds));
  const tallies = { kills, found, bought, coinsWon, damageTaken };
  return { outcome, days, prizes, ...tallies, chapters, last: state };
}

export function opensChapter(event: RunEvent): boolean {
  if (event.kind === 'met') return event.visit.killed === 0;
  return event.kind === 'rested' || event.kind === 'entered-store';
}

function chaptersOf(beats: readonly Beat[]): Chapter[] {
  const starts = beats.flatMap(({ event }, index) => (opensChapter(event) ? [index] : []));
  const losses = beats.map(({ state }, index) =>
    Math.max(0, (beats[index - 1]?.state ?? state).health - state.health),
  );
  return starts
    .map((start, index) => {
      const { place, days } = itemAt(beats, start).state;
      const events = beats.slice(start, starts[index + 1]).map(({ event }) => event);
      return { place, day: days, events, wounds: sum(losses.slice(start, starts[index + 1])) };
    })
    .filter(({ place, events }) => {
      return place !== 'tool-store' || events.some(({ kind }) => kind === 'bought');
    });
}
