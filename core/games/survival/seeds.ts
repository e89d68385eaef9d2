import { createRandom } from '../../shared/random.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { CHARACTER_IDS, type CharacterId } from './tables.ts';

const MAX_SEED_LENGTH = 32;

/** A seed as it is typed or pasted. Letter case and the spaces around it do not matter. */
export function parseSeed(text: string): Result<string> {
  const seed = text.trim().toUpperCase();
  if (!/^[A-Z0-9-]+$/.test(seed)) {
    return fail('seed-characters', 'A seed is made of the letters A to Z, digits and hyphens.');
  }
  if (seed.length > MAX_SEED_LENGTH) {
    return fail('seed-long', `A seed has at most ${MAX_SEED_LENGTH} characters.`);
  }
  return ok(seed);
}

export interface DailyRun {
  readonly seed: string;
  readonly character: CharacterId;
}

/** The run that everyone gets on a day, such as "2021-06-14". */
export function dailyRun(day: string): DailyRun {
  const seed = `DAILY-${day}`;
  return { seed, character: createRandom(seed, 'survival/character').pick(CHARACTER_IDS) };
}
