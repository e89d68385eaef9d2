import { scoreAgainstMix, type Mix } from '../games/arena/analysis/odds.ts';
import { solveRoster, type Solution } from '../games/arena/analysis/solve.ts';
import type { Watch } from '../games/arena/analysis/watch.ts';
import { ELEMENTS } from '../battle/elements.ts';
import type { Hero, Team } from '../battle/hero.ts';
import { range } from '../shared/lists.ts';
import { createRandom } from '../shared/random.ts';

/** A clock that stands still, under which no search is cut short. */
export const UNHURRIED: Watch = { now: () => 0 };

/** A clock that moves on each time that it is read. */
export function hurried(msPerReading: number): Watch {
  let time = 0;
  return { now: () => (time += msPerReading) };
}

export function solved(heroes: readonly Hero[], limit = 1000, watch = UNHURRIED): Solution {
  const solution = solveRoster(heroes, limit, watch);
  if (!solution.ok) throw new RangeError(solution.error.message);
  return solution.value;
}

export function everyTeam(heroes: readonly Hero[]): Team[] {
  return heroes
    .flatMap((first) =>
      heroes.flatMap((second) => heroes.map((third): Team => [first, second, third])),
    )
    .filter((team) => new Set(team).size === team.length);
}

/** By brute force, with none of the solver's tables. */
export function bestScoreAgainst(mix: Mix, heroes: readonly Hero[], limit: number): number {
  return everyTeam(heroes).reduce(
    (best, team) => Math.max(best, scoreAgainstMix(team, mix, limit)),
    -Infinity,
  );
}

/** Heroes of about the same strength, whose mixes are wide. */
export function closeRoster(size: number, seed: string): Hero[] {
  const random = createRandom(seed, 'roster');
  return range(size).map((index) => {
    const attack = random.int(36, 70);
    const speed = random.int(15, 40);
    const health = Math.round((random.int(600, 700) * speed) / attack);
    const element = random.pick(ELEMENTS);
    return { name: `Hero ${index + 1}`, element, health, attack, defense: random.int(0, 6), speed };
  });
}

/**
 * The same fights with health near its limit, and one more hero that cannot hurt. No health lets
 * that one last until the clock runs out, so it gives up its pair in every match.
 */
export function withHarmlessHero(heroes: readonly Hero[]): Hero[] {
  const scaled = heroes.map(({ health, attack, defense, speed, ...hero }) => ({
    ...hero,
    health: health * 1000,
    attack: attack * 1000,
    defense: defense * 1000,
    speed: speed / 10,
  }));
  const stats = { health: 100, attack: 0, defense: 0, speed: 30 };
  return [...scaled, { name: 'Harmless', element: 'Fire', ...stats }];
}

export function namesOf(team: readonly Hero[]): string {
  return team.map(({ name }) => name).join(', ');
}
