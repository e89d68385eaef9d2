import * as v from 'valibot';
import { fail, ok, type Failure, type Result } from '../shared/result.ts';

const MAX_SEED_LENGTH = 32;

/** A seed as it is typed or pasted. Letter case and the spaces around it do not matter. */
export function parseSeed(text: string): Result<string> {
  const seed = text.trim().toUpperCase();
  if (!/^[A-Z0-9-]+$/.test(seed)) {
    return fail('seed-characters');
  }
  if (seed.length > MAX_SEED_LENGTH) {
    return fail('seed-long', { most: MAX_SEED_LENGTH });
  }
  return ok(seed);
}

export const seedSchema = v.pipe(
  v.string(),
  v.check((seed) => parseSeed(seed).ok),
);

/** The seed that everyone gets on a day, such as "2021-06-14". */
export function dailySeed(day: string): string {
  return `DAILY-${day}`;
}

/** The day whose daily seed this is, if it is one. */
export function dayOfSeed(seed: string): string | undefined {
  return /^DAILY-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}

/** The day whose one counted try a typed seed would use up: today if it is untried, or a later one. */
export function daySpentBy(
  text: string,
  today: { readonly day: string; readonly tried: boolean },
): string | undefined {
  const seed = parseSeed(text);
  const day = seed.ok ? dayOfSeed(seed.value) : undefined;
  if (day === undefined) return undefined;
  return day > today.day || (day === today.day && !today.tried) ? day : undefined;
}

/** Why a typed seed cannot be played. An empty text asks for a fresh one. */
export function seedFault(text: string): Failure | undefined {
  const seed = parseSeed(text);
  return seed.ok || text.trim() === '' ? undefined : seed.error;
}
