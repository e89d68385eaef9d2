import { solvePar, type ParPlay } from '../../../../core/games/survival/analysis/par.ts';
import { CHARACTERS, type CharacterId } from '../../../../core/games/survival/tables.ts';
import type { ParAnswer, ParQuestion } from './messages.ts';

/** One character's tables are tens of megabytes, so only the latest are kept. */
let solved: { character: CharacterId; play: ParPlay } | undefined;

addEventListener('message', ({ data: { character, state } }: MessageEvent<ParQuestion>) => {
  if (solved?.character !== character)
    solved = { character, play: solvePar(CHARACTERS[character]) };
  postMessage(solved.play.hint(state) satisfies ParAnswer);
});
