import type { Hero } from '../battle/hero.ts';
import { orThrow } from '../shared/result.ts';
import { parseRoster } from './parse.ts';

/** The heroes of a roster that ships with the game, and so is known to be readable. */
export function bundledHeroes(text: string): readonly Hero[] {
  return orThrow(parseRoster(text)).heroes;
}
