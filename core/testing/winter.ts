import type { Run } from '../games/survival/run.ts';
import type { RunState } from '../games/survival/state.ts';
import { BREEDS } from '../games/survival/winter/monsters.ts';
import { candidateWorld, type WinterSetup } from '../games/survival/winter/worlds.ts';
import type { World } from '../games/survival/world.ts';
import { itemAt, range } from '../shared/lists.ts';
import { exampleRun, playUntil, type Strategy } from './survival.ts';

export function exampleWinter(setup: WinterSetup, changes: Partial<Run> = {}): Run {
  return { ...exampleRun(changes), variant: 'winter', setup: { ...setup, name: 'Kenji' } };
}

/** A world whose every lair holds the breed at this index of its list. */
export function worldOfBreeds(index: number): World {
  const world = candidateWorld({ seed: 'BREEDS', character: 'samurai', level: 1 }, index);
  const lairs = { ...world.lairs };
  for (const lair of ['cave', 'forest', 'river'] as const) {
    const { damage, ...breed } = itemAt(BREEDS[lair], index % BREEDS[lair].length);
    lairs[lair] = { ...lairs[lair], ...breed, damages: [damage] };
  }
  return { ...world, lairs };
}

/** How often the real engine is won from one start, each time with other draws. */
export function winShare(start: RunState, strategy: Strategy, runs: number): number {
  const ends = range(runs).map((run) =>
    playUntil({ ...start, seed: `${start.seed}/${run}` }, strategy),
  );
  return ends.filter(({ state }) => state.outcome === 'won').length / runs;
}
