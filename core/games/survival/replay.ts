import type { RunGame } from '../../runs/game.ts';
import { replay, type Run as StoredRun } from '../../runs/run.ts';
import type { Step } from './actions.ts';
import { asOneStep, SURVIVAL, type CommonShape, type Run } from './run.ts';
import { tellStory, type Story } from './story.ts';
import { WINTER, type WinterShape } from './winter/run.ts';

export function isWinter(run: Run): run is StoredRun<WinterShape> {
  return run.variant === WINTER.variant;
}

export function gameOf(run: Run): RunGame<CommonShape> {
  return isWinter(run) ? WINTER : SURVIVAL;
}

/** All that happened in a run, classic or Winter, and where it stands now. */
export function replayRun(run: Run): Step {
  return asOneStep(replay(gameOf(run), run));
}

export function storyOf(run: Run): Story {
  return tellStory(replayRun(run));
}
