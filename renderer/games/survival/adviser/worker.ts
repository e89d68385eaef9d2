import { expose } from 'comlink';
import type { Action } from '../../../../core/games/survival/actions.ts';
import { solvePar, type Hint, type ParPlay } from '../../../../core/games/survival/analysis/par.ts';
import type { RunState } from '../../../../core/games/survival/state.ts';
import { CHARACTERS, type CharacterId } from '../../../../core/games/survival/tables.ts';
import { reviewRun, type WinterReview } from '../../../../core/games/survival/winter/review.ts';
import { findWorld } from '../../../../core/games/survival/winter/search.ts';
import { WinterSolver, type Option } from '../../../../core/games/survival/winter/solver.ts';
import {
  startWinter,
  type WinterChoice,
  type WinterSetup,
} from '../../../../core/games/survival/winter/worlds.ts';
import { worldOf } from '../../../../core/games/survival/world.ts';
import type { Report } from '../../../workers/thinker.svelte.ts';

/** One solution can be tens of megabytes, so only the latest of each kind is kept. */
let par: { character: CharacterId; play: ParPlay } | undefined;
let winter: { key: string; solver: WinterSolver } | undefined;

function keyOf({ seed, character, level, candidate }: WinterSetup): string {
  return [seed, character, level, candidate].join();
}

function solverFor(setup: WinterSetup): WinterSolver {
  if (winter?.key !== keyOf(setup)) {
    const first = startWinter(setup);
    winter = { key: keyOf(setup), solver: new WinterSolver(first.character, worldOf(first)) };
  }
  return winter.solver;
}

const tasks = {
  parHint({ character, state }: { character: CharacterId; state: RunState }): Hint {
    if (par?.character !== character) par = { character, play: solvePar(CHARACTERS[character]) };
    return par.play.hint(state);
  },
  search(choice: WinterChoice, report: Report): WinterSetup {
    // Nobody knows how many candidates it will take, so each one fills half of what is left.
    const { setup, solver } = findWorld(choice, (candidate) => report(1 - 0.5 ** (candidate + 1)));
    winter = { key: keyOf(setup), solver };
    return setup;
  },
  winterHint({ setup, state }: { setup: WinterSetup; state: RunState }): Option {
    return solverFor(setup).hint(state);
  },
  review({ setup, actions }: { setup: WinterSetup; actions: readonly Action[] }): WinterReview {
    return reviewRun(solverFor(setup), startWinter(setup), actions);
  },
};

export type AdviserTasks = typeof tasks;
expose(tasks);
