import { formatCount } from '../shared/numbers.ts';
import { fail, type Result } from '../shared/result.ts';

export const MAX_HEROES = 10_000;
export const MAX_ROSTER_BYTES = 5_000_000;
/** Problems past this many are counted, not listed. */
export const MAX_LISTED_PROBLEMS = 10_000;

export function tooManyHeroes(): Result<never> {
  const limit = formatCount(MAX_HEROES, 'hero', 'heroes');
  return fail('too-many-heroes', `A hero list holds at most ${limit}.`);
}

export function tooManyBytes(): Result<never> {
  return fail('too-large', `A hero list holds at most ${formatCount(MAX_ROSTER_BYTES, 'byte')}.`);
}
