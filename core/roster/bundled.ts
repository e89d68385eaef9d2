import type { Hero } from '../battle/hero.ts';
import { parseRoster } from './parse.ts';

/** The heroes of a roster that ships with the game, and so is known to be readable. */
export function bundledHeroes(text: string): readonly Hero[] {
  const roster = parseRoster(text);
  if (!roster.ok) throw new Error(roster.error.message);
  return roster.value.heroes;
}
