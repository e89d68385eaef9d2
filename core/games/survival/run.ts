import * as v from 'valibot';
import { fail, ok, type Result } from '../../shared/result.ts';
import { momentSchema, nameSchema, wholeNumber } from '../../shared/schemas.ts';
import { ACTIONS, applyAction, type Action, type Step } from './actions.ts';
import { parseSeed } from './seeds.ts';
import { startingState, type Beat } from './state.ts';
import { CHARACTERS, CHARACTER_IDS } from './tables.ts';

/** Keeps a stored run small; par play takes under a hundred. */
export const MAX_ACTIONS = 5000;

const factsSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  player: nameSchema,
  /** The character's own name. */
  name: nameSchema,
  character: v.picklist(CHARACTER_IDS),
  seed: v.pipe(
    v.string(),
    v.check((seed) => parseSeed(seed).ok),
  ),
  /** `daily` is the first try at a day's seed; every later one is a `daily-retry`. */
  origin: v.picklist(['fresh', 'typed', 'daily', 'daily-retry']),
  started: momentSchema,
  actions: v.pipe(v.array(v.picklist(ACTIONS)), v.maxLength(MAX_ACTIONS)),
  hints: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

/** A run as it is stored, in play or finished. Everything else follows from replaying it. */
export type Run = v.InferOutput<typeof factsSchema>;

export const runSchema: v.GenericSchema<Run> = v.pipe(
  factsSchema,
  v.check((run) => tryReplay(run).ok, 'The run holds an action that the rules do not allow.'),
);

function tryReplay({ character, seed, actions }: Run): Result<Step> {
  let state = startingState(CHARACTERS[character], seed);
  const beats: Beat[] = [];
  for (const action of actions) {
    const step = applyAction(state, action);
    if (!step.ok) return step;
    state = step.value.state;
    beats.push(...step.value.beats);
  }
  return ok({ state, beats });
}

/** All that happened in a run that `runSchema` accepts, and where it stands now. */
export function replayRun(run: Run): Step {
  const replayed = tryReplay(run);
  if (!replayed.ok) throw new Error(`Run ${run.id} does not replay: ${replayed.error.message}`);
  return replayed.value;
}

/** The run with one more action, if the rules allow it. */
export function extendRun(run: Run, action: Action): Result<Run> {
  // The last place is kept for abandoning, so that every run can end.
  if (run.actions.length >= MAX_ACTIONS - 1 && action !== 'abandon') {
    return fail('run-too-long', `A run holds at most ${MAX_ACTIONS} actions. Start a new one.`);
  }
  const extended = { ...run, actions: [...run.actions, action] };
  const replayed = tryReplay(extended);
  return replayed.ok ? ok(extended) : replayed;
}
