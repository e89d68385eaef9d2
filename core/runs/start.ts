import * as v from 'valibot';
import { signatureOf, type Player } from '../players/identity.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { formatDay, type Moment } from '../shared/time.ts';
import { ABANDON, type ListedRun, type RunGame, type Shape } from './game.ts';
import { extendRun, listRun, type Origin } from './run.ts';
import { dailySeed, parseSeed } from './seeds.ts';

const typedText = v.pipe(v.string(), v.maxLength(1000));

/** The daily seed of the day that the screen showed, or a typed one. An empty text asks for a fresh one. */
export const seedRequestSchema = v.union([
  v.object({ daily: typedText }),
  v.object({ typed: typedText }),
]);
export type SeedRequest = v.InferOutput<typeof seedRequestSchema>;

/** Who starts a run, and when. */
export interface Starter<S extends Shape> {
  readonly player: Player;
  readonly now: Moment;
  /** Newly drawn. It also tells this run from every other. */
  readonly freshSeed: string;
  /** The player's runs of this game, oldest first. */
  readonly own: readonly ListedRun<S>[];
}

export interface Started<S extends Shape> {
  readonly begun: ListedRun<S>;
  /** The run that was in play. It still counts as a try at its seed. */
  readonly abandoned: ListedRun<S> | undefined;
}

/** Any earlier run on a seed is a try at it, also one that was typed in or abandoned. */
export function hasTried(own: readonly ListedRun[], seed: string): boolean {
  return own.some(({ run }) => run.setup.seed === seed);
}

/** What a player can continue, latest first. There are several only after files were joined. */
export function runsInPlay<S extends Shape>(
  game: RunGame<S>,
  own: readonly ListedRun<S>[],
): ListedRun<S>[] {
  return (game.endless ? own.slice(-1) : own).filter(({ outcome }) => outcome === null).reverse();
}

function chooseSeed(
  request: SeedRequest,
  { now, freshSeed, own }: Starter<Shape>,
): Result<{ seed: string; origin: Origin }> {
  if ('daily' in request) {
    if (request.daily !== formatDay(now)) {
      return fail('daily-past');
    }
    const seed = dailySeed(request.daily);
    return ok({ seed, origin: hasTried(own, seed) ? 'daily-retry' : 'daily' });
  }
  const isFresh = request.typed.trim() === '';
  const seed = parseSeed(isFresh ? freshSeed : request.typed);
  return seed.ok ? ok({ seed: seed.value, origin: isFresh ? 'fresh' : 'typed' }) : seed;
}

/** Begins a run under the latest rules, and abandons the player's last. */
export function startRun<S extends Shape>(
  game: RunGame<S>,
  request: SeedRequest,
  choices: S['choices'],
  starter: Starter<S>,
): Result<Started<S>> {
  const chosen = chooseSeed(request, starter);
  if (!chosen.ok) return chosen;
  const { seed, origin } = chosen.value;
  const { player, now, freshSeed, own } = starter;
  const beginning = { seed, daily: 'daily' in request, progress: game.progressOf(own) };
  const setup = game.setUp(choices, beginning);
  if (!setup.ok) return setup;
  const begun = listRun(game, {
    id: `${now.epochMs}-${freshSeed}`,
    variant: game.variant,
    rules: game.rules.length,
    ...signatureOf(player),
    origin,
    started: now,
    played: now,
    setup: setup.value,
    actions: [],
    hints: 0,
    hintedAt: null,
  });
  if (!begun.ok) return begun;
  const [last] = game.endless ? [] : runsInPlay(game, own);
  const abandoned = last && extendRun(game, last.run, ABANDON, now);
  if (abandoned?.ok === false) return abandoned;
  return ok({ begun: begun.value, abandoned: abandoned?.value });
}
