import { findByName, nameKey } from '../shared/names.ts';
import type { Random } from '../shared/random.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { TEAM_SIZE, trioOf, type Hero, type Team, type Trio } from './hero.ts';

/** Three different heroes as a team, in the order given. */
export function toTeam(heroes: readonly Hero[]): Result<Team> {
  if (heroes.length !== TEAM_SIZE) {
    return fail('team-size', { size: TEAM_SIZE, count: heroes.length });
  }
  const keys = heroes.map((hero) => nameKey(hero.name));
  const repeated = heroes.find((hero, index) => keys.indexOf(nameKey(hero.name)) !== index);
  if (repeated) return fail('team-repeat', { name: repeated.name });
  return ok(trioOf(heroes));
}

/** The team of these names, in any letter case, from a roster. */
export function teamByNames(names: readonly string[], heroes: readonly Hero[]): Result<Team> {
  const members: Hero[] = [];
  for (const name of names) {
    const hero = findByName(heroes, name);
    if (!hero) return fail('team-unknown', { name });
    members.push(hero);
  }
  return toTeam(members);
}

/** Reads "Troll;Ursa;Luna". */
export function parseTeam(text: string, heroes: readonly Hero[]): Result<Team> {
  const names = text.split(';').map((name) => name.trim());
  const given = names.filter((name) => name !== '');
  if (given.length !== TEAM_SIZE) {
    return fail('team-size.names', { size: TEAM_SIZE, count: given.length });
  }
  return teamByNames(given, heroes);
}

/** Every ordered team of a pool: of heroes, or of their places in a list. */
export function teamsOf<Member>(pool: readonly Member[]): Trio<Member>[] {
  return pool.flatMap((first) =>
    pool.flatMap((second) =>
      pool
        .filter((third) => first !== second && first !== third && second !== third)
        .map((third): Trio<Member> => [first, second, third]),
    ),
  );
}

/** Every ordered team has the same chance. The roster has at least three heroes. */
export function randomTeam(heroes: readonly Hero[], random: Random): Team {
  return trioOf(random.sample(heroes, TEAM_SIZE));
}
