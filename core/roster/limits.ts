import { fail, type Result } from '../shared/result.ts';

export const MAX_HEROES = 10_000;
export const MAX_ROSTER_BYTES = 5_000_000;
/** Problems past this many are counted, not listed. */
export const MAX_LISTED_PROBLEMS = 10_000;

export function tooManyBytes(): Result<never> {
  return fail('too-large.hero-list', { limit: MAX_ROSTER_BYTES });
}
