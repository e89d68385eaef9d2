import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Signature } from '../players/identity.ts';
import { signatureSchema } from '../players/schemas.ts';
import { itemAt } from '../shared/lists.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { countSchema, momentSchema, wholeNumber } from '../shared/schemas.ts';
import type { Moment } from '../shared/time.ts';
import {
  ABANDON,
  type ActionOf,
  type ListedRun,
  type Replay,
  type Rules,
  type RunGame,
  type Shape,
} from './game.ts';

/** Keeps a run in play small, since it is saved whole after each action. */
export const MAX_ACTIONS = 5000;

/** `daily` is the first try at a day's seed; every later one is a `daily-retry`. */
const ORIGINS = ['fresh', 'typed', 'daily', 'daily-retry'] as const;
export type Origin = (typeof ORIGINS)[number];

/** A run as it is stored, in play or ended. Everything else follows from replaying it. */
export interface Run<S extends Shape = Shape> extends Signature {
  /** Two runs share one if they are the same run, continued differently on two PCs. */
  readonly id: string;
  readonly variant: string;
  readonly rules: number;
  readonly origin: Origin;
  readonly started: Moment;
  /** The time of its latest action. */
  readonly played: Moment;
  readonly setup: S['setup'];
  readonly actions: readonly ActionOf<S>[];
  readonly hints: number;
  /** How many actions it had at its latest hint. */
  readonly hintedAt: number | null;
}

/** Keeps the keys that it does not know, so that saving a run again loses none. */
export function runSchema<S extends Shape>(game: RunGame<S>): v.GenericSchema<unknown, Run<S>> {
  return v.looseObject({
    id: v.pipe(v.string(), v.nonEmpty()),
    variant: v.literal(game.variant),
    rules: wholeNumber(1, game.rules.length),
    ...signatureSchema.entries,
    origin: v.picklist(ORIGINS),
    started: momentSchema,
    played: momentSchema,
    setup: game.setupSchema,
    actions: v.array(actionSchema(game)),
    hints: countSchema,
    hintedAt: v.nullable(countSchema),
  });
}

export function actionSchema<S extends Shape>(
  game: RunGame<S>,
): v.GenericSchema<unknown, ActionOf<S>> {
  return v.union([v.literal(ABANDON), game.actionSchema]);
}

export function rulesOf<S extends Shape>(game: RunGame<S>, run: Run<S>): Rules<S> {
  return itemAt(game.rules, run.rules - 1);
}

function tryReplay<S extends Shape>(game: RunGame<S>, run: Run<S>): Result<Replay<S>> {
  const rules = rulesOf(game, run);
  let state = rules.start(run.setup);
  const steps: S['step'][] = [];
  for (const action of run.actions) {
    const step = rules.applyAction(state, action);
    if (!step.ok) return step;
    state = step.value.state;
    steps.push(step.value);
  }
  return ok({ state, steps });
}

/** All that happened in a run that has been listed, and so is known to be possible. */
export function replay<S extends Shape>(game: RunGame<S>, run: Run<S>): Replay<S> {
  const replayed = tryReplay(game, run);
  if (!replayed.ok) throw new Error(`Run ${run.id} does not replay: ${replayed.error.message}`);
  return replayed.value;
}

export function keyOf({ id, actions }: Run): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([id, actions])))).slice(0, 16);
}

/** Fails if the rules do not allow one of its actions. */
export function listRun<S extends Shape>(game: RunGame<S>, run: Run<S>): Result<ListedRun<S>> {
  const replayed = tryReplay(game, run);
  if (!replayed.ok) return replayed;
  const outcome = rulesOf(game, run).outcomeOf(replayed.value.state);
  return ok({ key: keyOf(run), run, outcome, summary: game.summarize(replayed.value) });
}

/** The run with one more action, if the rules allow it. */
export function extendRun<S extends Shape>(
  game: RunGame<S>,
  run: Run<S>,
  action: ActionOf<S>,
  now: Moment,
): Result<ListedRun<S>> {
  // The last place is kept for abandoning, so that every run can end.
  if (!game.endless && run.actions.length >= MAX_ACTIONS - 1 && action !== ABANDON) {
    return fail('run-too-long', { most: MAX_ACTIONS });
  }
  return listRun(game, { ...run, played: now, actions: [...run.actions, action] });
}

export function hasHintNow({ actions, hintedAt }: Run): boolean {
  return hintedAt === actions.length;
}

/** A second look at the same hint is not a second hint. */
export function withHint<S extends Shape>(run: Run<S>): Run<S> {
  return hasHintNow(run) ? run : { ...run, hints: run.hints + 1, hintedAt: run.actions.length };
}
