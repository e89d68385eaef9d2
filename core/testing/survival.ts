import {
  applyAction,
  choicesIn,
  isGear,
  type Action,
  type Step,
} from '../games/survival/actions.ts';
import { replayRun } from '../games/survival/replay.ts';
import type { Run } from '../games/survival/run.ts';
import { startingState, type RunState } from '../games/survival/state.ts';
import { CHARACTERS, type LairId } from '../games/survival/tables.ts';

export type Strategy = (state: RunState) => Action;

const STARTED = { epochMs: Date.UTC(2021, 5, 14, 6, 5, 9), offset: 420 };

export function exampleRun(changes: Partial<Run & Run['setup']> = {}): Run {
  const { seed = 'EXAMPLE', character = 'samurai', name = 'Kenji', ...rest } = changes;
  return {
    id: 'example',
    variant: 'classic',
    rules: 1,
    player: 'Ti',
    origin: 'fresh',
    started: STARTED,
    played: STARTED,
    setup: { seed, character, name },
    actions: [],
    hints: 0,
    hintedAt: null,
    ...rest,
  };
}

export function samurai(changes: Partial<RunState> = {}): RunState {
  return { ...startingState(CHARACTERS.samurai, 'EXAMPLE'), ...changes };
}

/** Plays actions that the rules must allow. */
export function played(state: RunState, ...actions: readonly Action[]): Step {
  return actions.reduce<Step>(
    (before, action) => {
      const step = applyAction(before.state, action);
      if (!step.ok) throw new Error(`${action}: ${step.error.message}`);
      return { state: step.value.state, beats: [...before.beats, ...step.value.beats] };
    },
    { state, beats: [] },
  );
}

/** Follows every hint, walking to the store where one says to buy. */
export function followHints(play: { hint(state: RunState): { action: Action } }): Strategy {
  return (state) => {
    const { action } = play.hint(state);
    return isGear(action) && state.place !== 'tool-store' ? 'tool-store' : action;
  };
}

/** Goes to one lair, and never leaves or flees. */
export function neverFlee(lair: LairId): Strategy {
  return ({ visit }) => (visit ? choicesIn(visit).attack : lair);
}

export function playUntil(
  start: RunState,
  strategy: Strategy,
  isDone: (state: RunState) => boolean = () => false,
): { state: RunState; actions: Action[] } {
  const actions: Action[] = [];
  let state = start;
  while (state.outcome === null && !isDone(state)) {
    const action = strategy(state);
    actions.push(action);
    state = played(state, action).state;
  }
  return { state, actions };
}

export function playedOut(run: Run, strategy: Strategy): Run {
  const { actions } = playUntil(replayRun(run).state, strategy);
  return { ...run, actions: [...run.actions, ...actions] };
}
