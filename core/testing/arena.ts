import fc from 'fast-check';
import { ELEMENTS } from '../battle/elements.ts';
import { bySlot, STAT_LIMITS, trioOf, type Hero, type Stat, type Team } from '../battle/hero.ts';
import { MINUTES, TICKS_PER_MINUTE, type MatchSetup } from '../battle/match.ts';

export const STOCK_HEROES: readonly Hero[] = [
  { name: 'Sniper', element: 'Fire', health: 454, attack: 36, defense: 2, speed: 29 },
  { name: 'Troll', element: 'Earth', health: 620, attack: 48, defense: 2.5, speed: 15 },
  { name: 'Gyrycopter', element: 'Metal', health: 492, attack: 41, defense: 2, speed: 30 },
  { name: 'Treant Protector', element: 'Wood', health: 700, attack: 62, defense: 1.5, speed: 38 },
  { name: 'Trasex', element: 'Metal', health: 473, attack: 40, defense: 2, speed: 27 },
  { name: 'Lanaya', element: 'Water', health: 492, attack: 53, defense: 4, speed: 29 },
  { name: 'Ursa', element: 'Earth', health: 587, attack: 45, defense: 5, speed: 35 },
  { name: 'Gondar', element: 'Earth', health: 473, attack: 45, defense: 6, speed: 40 },
  { name: 'Luna', element: 'Metal', health: 435, attack: 43, defense: 3, speed: 18 },
  { name: 'Naga Siren', element: 'Water', health: 549, attack: 56, defense: 6, speed: 32 },
];

export function stockHero(name: string): Hero {
  const hero = STOCK_HEROES.find((one) => one.name === name);
  if (hero === undefined) throw new RangeError(`No stock hero is named ${name}.`);
  return hero;
}

export function stockTeam(...names: [string, string, string]): Team {
  return bySlot((slot) => stockHero(names[slot]));
}

/** The match that docs/ uses as its example: side A wins after 745.95 ticks. */
export const EXAMPLE_SETUP: MatchSetup = {
  teams: {
    a: stockTeam('Treant Protector', 'Trasex', 'Troll'),
    b: stockTeam('Sniper', 'Lanaya', 'Naga Siren'),
  },
  environment: 'Fire',
  limit: 1000,
};

function hundredths(min: number, max: number): fc.Arbitrary<number> {
  return fc.integer({ min: Math.round(min * 100), max: max * 100 }).map((count) => count / 100);
}

/** Mostly values that make a close fight; whole ones make ties, and the rest reach the limits. */
function anyStat(stat: Stat, usualMin: number, usualMax: number): fc.Arbitrary<number> {
  const { min, max } = STAT_LIMITS[stat];
  return fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: usualMin, max: usualMax }) },
    { weight: 4, arbitrary: hundredths(usualMin, usualMax) },
    { weight: 1, arbitrary: hundredths(min, max) },
    { weight: 1, arbitrary: fc.constantFrom(min, max) },
  );
}

export const anyElement = fc.constantFrom(...ELEMENTS);
export const anyLimit = fc.constantFrom(...MINUTES).map((minutes) => minutes * TICKS_PER_MINUTE);

const anyNamelessHero = fc.record(
  {
    element: anyElement,
    health: anyStat('health', 100, 800),
    attack: anyStat('attack', 20, 80),
    defense: anyStat('defense', 0, 25),
    speed: anyStat('speed', 5, 50),
  },
  { noNullPrototype: true },
);

/** Valid heroes named "Hero 1", "Hero 2" and so on. */
export function anyRoster(minLength: number, maxLength: number): fc.Arbitrary<Hero[]> {
  return fc
    .array(anyNamelessHero, { minLength, maxLength })
    .map((heroes) => heroes.map((hero, index) => ({ name: `Hero ${index + 1}`, ...hero })));
}

export const anyTeam: fc.Arbitrary<Team> = anyRoster(3, 3).map((heroes) => trioOf(heroes));

export const anySetup: fc.Arbitrary<MatchSetup> = fc
  .tuple(anyTeam, anyTeam, anyElement, anyLimit)
  .map(([a, b, environment, limit]) => ({ teams: { a, b }, environment, limit }));
