import { startingState, type RunState } from '../state.ts';
import { CHARACTER_IDS, CHARACTERS } from '../tables.ts';
import { BANDS, LAST_DAYS, LEAST_LEAD, LEVELS } from './levels.ts';
import { simpleChance } from './simple-player.ts';
import { WinterSolver } from './solver.ts';
import { candidateWorld, startWinter, type WinterChoice, type WinterSetup } from './worlds.ts';

export interface FoundWorld {
  readonly setup: WinterSetup;
  /** To win, with best play. */
  readonly chance: number;
  readonly solver: WinterSolver;
}

/** A run's first state. A setup that names no candidate is searched for first. */
export function start(setup: WinterChoice | WinterSetup): RunState {
  return startWinter('candidate' in setup ? setup : findWorld(setup).setup);
}

/**
 * The first of a seed's worlds that fits the level, with the earliest last day that makes it fit.
 * It counts candidates and reads no clock, so every PC finds the same one.
 */
export function findWorld(
  choice: WinterChoice,
  onCandidate?: (candidate: number) => void,
): FoundWorld {
  const { seed, character, level } = choice;
  if (!LEVELS.includes(level)) throw new RangeError(`A level is from 1 to ${LEVELS.length}.`);
  if (!CHARACTER_IDS.includes(character)) {
    throw new RangeError(`A character is one of ${CHARACTER_IDS.join(', ')}.`);
  }
  const { least, below } = BANDS[level];
  const stats = CHARACTERS[character];
  for (let candidate = 0; ; candidate++) {
    onCandidate?.(candidate);
    const world = candidateWorld(choice, candidate);
    const solver = new WinterSolver(stats, world);
    for (let lastDay = LAST_DAYS.earliest; lastDay <= LAST_DAYS.latest; lastDay++) {
      const chance = solver.chanceWithin(lastDay);
      if (100 * chance >= below) break;
      if (100 * chance < least) continue;
      const first = { ...startingState(stats, seed), world: { ...world, lastDay } };
      if (level > 1 && 100 * (chance - simpleChance(first)) < LEAST_LEAD) break;
      return { setup: { seed, character, level, candidate, lastDay }, chance, solver };
    }
  }
}
