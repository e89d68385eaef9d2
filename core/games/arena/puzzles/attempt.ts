import { ELEMENTS } from '../../../battle/elements.ts';
import type { Relation } from '../../../battle/factors.ts';
import { bySlot, type Hero, type Team } from '../../../battle/hero.ts';
import { LONGEST_LIMIT, playIgnoring, type Match } from '../../../battle/match.ts';
import type { Puzzle } from './puzzle.ts';

/** What it means to take a rule away. */
interface Removal {
  readonly relations?: readonly Relation[];
  readonly stats?: Partial<Hero>;
  readonly limit?: number;
}

const COMMON_SPEED = 25;

const REMOVALS = {
  speed: { stats: { speed: COMMON_SPEED } },
  defense: { stats: { defense: 0 } },
  counter: { relations: ['counters-opponent', 'opponent-counters'] },
  feeding: { relations: ['teammate-feeds'] },
  quarrel: { relations: ['teammate-counters'] },
  environment: { relations: ['environment-feeds', 'environment-counters'] },
  clock: { limit: LONGEST_LIMIT },
} as const satisfies Record<string, Removal>;

export type Rule = keyof typeof REMOVALS;

export function isRule(name: string): name is Rule {
  return Object.hasOwn(REMOVALS, name);
}

/** A team's match in each environment, as side A, with any rules taken away. */
export function playAttempt(puzzle: Puzzle, team: Team, without: readonly Rule[] = []): Match[] {
  const removals = without.map((rule): Removal => REMOVALS[rule]);
  const changed = (heroes: Team): Team =>
    bySlot((slot) => removals.reduce((hero, { stats }) => ({ ...hero, ...stats }), heroes[slot]));
  const teams = { a: changed(team), b: changed(puzzle.enemy) };
  const limit = removals.find((removal) => removal.limit)?.limit ?? puzzle.limit;
  const ignored = removals.flatMap(({ relations = [] }) => relations);
  return ELEMENTS.map((environment) => playIgnoring({ teams, environment, limit }, ignored));
}

export function countWins(matches: readonly Match[]): number {
  return matches.filter(({ winner }) => winner === 'a').length;
}

export function solves(puzzle: Puzzle, team: Team, without: readonly Rule[] = []): boolean {
  return countWins(playAttempt(puzzle, team, without)) === ELEMENTS.length;
}
