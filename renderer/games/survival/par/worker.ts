import { expose } from 'comlink';
import { solvePar, type Hint, type ParPlay } from '../../../../core/games/survival/analysis/par.ts';
import type { RunState } from '../../../../core/games/survival/state.ts';
import { CHARACTERS, type CharacterId } from '../../../../core/games/survival/tables.ts';

/** One character's tables are tens of megabytes, so only the latest are kept. */
let solved: { character: CharacterId; play: ParPlay } | undefined;

function hint({ character, state }: { character: CharacterId; state: RunState }): Hint {
  if (solved?.character !== character)
    solved = { character, play: solvePar(CHARACTERS[character]) };
  return solved.play.hint(state);
}

const tasks = { hint };
export type ParTasks = typeof tasks;
expose(tasks);
