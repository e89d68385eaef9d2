import * as v from 'valibot';
import { parseTypedName } from '../../shared/names.ts';
import { ok, type Result } from '../../shared/result.ts';
import { formatDay, type Moment } from '../../shared/time.ts';
import { hasTried } from './bests.ts';
import type { Run } from './run.ts';
import { dailyRun, parseSeed } from './seeds.ts';
import { CHARACTER_IDS } from './tables.ts';

const typedText = v.pipe(v.string(), v.maxLength(1000));

/** What a player asks for. An empty seed asks for a fresh one. */
export const runWishSchema = v.variant('kind', [
  v.object({ kind: v.literal('daily'), name: typedText }),
  v.object({
    kind: v.literal('own'),
    name: typedText,
    character: v.picklist(CHARACTER_IDS),
    seed: typedText,
  }),
]);
export type RunWish = v.InferOutput<typeof runWishSchema>;

export interface Occasion {
  readonly player: string;
  readonly now: Moment;
  /** Newly drawn. It also tells this run from every other. */
  readonly freshSeed: string;
  readonly earlierRuns: readonly Run[];
}

export function startRun(wish: RunWish, occasion: Occasion): Result<Run> {
  const name = parseTypedName(wish.name);
  if (!name.ok) return name;
  const setting = settingOf(wish, occasion);
  if (!setting.ok) return setting;
  const { player, now, freshSeed } = occasion;
  const id = `${now.epochMs}-${freshSeed}`;
  return ok({
    id,
    player,
    name: name.value,
    ...setting.value,
    started: now,
    actions: [],
    hints: 0,
  });
}

function settingOf(
  wish: RunWish,
  { player, now, freshSeed, earlierRuns }: Occasion,
): Result<Pick<Run, 'character' | 'seed' | 'origin'>> {
  if (wish.kind === 'daily') {
    const daily = dailyRun(formatDay(now));
    const isRetry = hasTried(earlierRuns, player, daily.seed);
    return ok({ ...daily, origin: isRetry ? 'daily-retry' : 'daily' });
  }
  const isFresh = wish.seed.trim() === '';
  const seed = parseSeed(isFresh ? freshSeed : wish.seed);
  if (!seed.ok) return seed;
  return ok({ character: wish.character, seed: seed.value, origin: isFresh ? 'fresh' : 'typed' });
}
