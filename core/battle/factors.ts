import { counters, feeds, type Element } from './elements.ts';
import { byStat, type Hero, type Stat, type Stats } from './hero.ts';
import { scaleUnits, toUnits } from './units.ts';

export interface Effect {
  readonly stat: Stat;
  /** 115 is × 1.15. */
  readonly percent: number;
}

/** What each relation does to a hero. */
export const EFFECTS = {
  'teammate-feeds': [{ stat: 'health', percent: 115 }],
  'teammate-counters': [{ stat: 'speed', percent: 110 }],
  'environment-feeds': [
    { stat: 'health', percent: 105 },
    { stat: 'speed', percent: 90 },
  ],
  'environment-counters': [{ stat: 'health', percent: 97 }],
  'counters-opponent': [{ stat: 'attack', percent: 110 }],
  'opponent-counters': [{ stat: 'defense', percent: 50 }],
} as const satisfies Record<string, readonly Effect[]>;

export type Relation = keyof typeof EFFECTS;

export interface Factor extends Effect {
  readonly relation: Relation;
  /** Why it applies, such as "Troll feeds it". */
  readonly reason: string;
}

function factorsIf(applies: boolean, relation: Relation, reason: string): Factor[] {
  return applies ? EFFECTS[relation].map((effect) => ({ ...effect, relation, reason })) : [];
}

/** `team` may hold the hero itself, and may be incomplete: no element affects its own kind. */
export function teammateFactors({ element }: Hero, team: readonly Hero[]): Factor[] {
  return team.flatMap((mate) => [
    ...factorsIf(feeds(mate.element, element), 'teammate-feeds', `${mate.name} feeds it`),
    ...factorsIf(counters(mate.element, element), 'teammate-counters', `${mate.name} counters it`),
  ]);
}

export function environmentFactors({ element }: Hero, environment: Element): Factor[] {
  const source = `${environment} environment`;
  return [
    ...factorsIf(feeds(environment, element), 'environment-feeds', `${source} feeds it`),
    ...factorsIf(counters(environment, element), 'environment-counters', `${source} counters it`),
  ];
}

export function opponentFactors({ element }: Hero, opponent: Element): Factor[] {
  return [
    ...factorsIf(
      counters(element, opponent),
      'counters-opponent',
      `${element} counters ${opponent}`,
    ),
    ...factorsIf(
      counters(opponent, element),
      'opponent-counters',
      `${opponent} counters ${element}`,
    ),
  ];
}

export function isHelpful({ stat, percent }: Effect): boolean {
  return stat === 'speed' ? percent < 100 : percent > 100;
}

/** A hero's stats under its factors, in units. */
export function applyFactors(hero: Hero, factors: readonly Effect[]): Stats {
  return byStat((stat) =>
    factors.reduce(
      (units, factor) => (factor.stat === stat ? scaleUnits(units, factor.percent) : units),
      toUnits(hero[stat]),
    ),
  );
}
